#include "world/steps.hpp"

#include <cstdlib>

// A growing tip is a seed that is held in place. It moves up a row at a time, and its life says what it leaves behind.
namespace sandglyph::detail {
namespace {

constexpr unsigned trunk_life = 6;  ///< and above. A tip forks at each life that it loses from here.
constexpr unsigned twig_life = 3;
constexpr unsigned herb_life = 1;  ///< and below

class Growth {
public:
    Growth(const World& world, Voxel seed, std::uint32_t bits, std::vector<PendingChange>& changes)
        : world_{world},
          seed_{seed},
          own_{world.row_at(seed)},
          grows_{*own_.grows},
          rng_{bits},
          changes_{changes},
          segment_{std::clamp(world.size().height / 24, 3, 20)} {}

    /// A wet seed takes root once it lies on something. It may become a tree if there is none beside it.
    void sprout() {
        if (!lies_on_the_ground()) return;
        const Rect nearby{seed_.x - 2 * segment_, seed_.y - 2, seed_.x + 2 * segment_ + 1, seed_.y + 1};
        const Voxel overhead{seed_.x, std::max(0, seed_.y - segment_ / 2), seed_.z};
        bool is_crowded = grows_.needs_air && world_.row_at(overhead).is_liquid();
        for_each_point(overlap(nearby, rect_of(world_.size())), [&](Point point) {
            const Particle other = world_.particle_at({point.x, point.y, seed_.z});
            is_crowded |= other.material == grows_.stem ||
                          (other.material == own_.material && other.cell.state() >= tip(trunk_life).cell.state());
        });
        changes_.push_back({seed_, tip(!is_crowded && rng_.one_in(3) ? Cell::full_life : herb_life)});
    }

    void advance() {
        const unsigned life = world_.at(seed_).life();
        const bool is_herb = life <= herb_life;
        changes_.push_back({seed_, part(is_herb ? grows_.leaves : grows_.stem)});
        if (life >= trunk_life) {
            for (const int side : {-1, 1}) put(seed_ + Voxel{side, 0, 0}, part(grows_.stem));
        }
        const bool ends_segment = is_herb ? rng_.one_in(segment_ / 2 + 1) : seed_.y % segment_ == 0 && !rng_.one_in(4);
        const unsigned next = ends_segment ? life - 1 : life;
        bool grew = false;
        if (ends_segment && life <= trunk_life && life > twig_life) {
            for (const int side : {-1, 1}) grew |= put(seed_ + Voxel{side, -1, 0}, tip(next));
        } else if (!ends_segment || (life != twig_life && life != 0)) {
            grew = put(seed_ + Voxel{lean(life), -1, 0}, tip(next));
        }
        if (!grew && !is_herb) add_leaves();
    }

private:
    [[nodiscard]] Particle tip(unsigned life) const {
        return world_.pack().particle(own_.material, Cell::held_state + life);
    }
    /// What a seed has grown has no life left to spread by itself.
    [[nodiscard]] Particle part(Material material) const { return world_.pack().particle(material, 0); }

    /// It may lie on other seeds, but not on any that are still sinking.
    [[nodiscard]] bool lies_on_the_ground() const {
        for (Voxel cell = seed_; cell.y < world_.size().height; ++cell.y) {
            if (const Material below = world_.material_at(cell); below != own_.material)
                return grows_.ground.has(below);
        }
        return true;
    }

    /// A branch tends to go on as it came, which the wood under it shows.
    int lean(unsigned life) {
        if (life >= trunk_life || life <= herb_life) return rng_.one_in(6) ? rng_.side() : 0;
        const auto is_wood = [&](int dx) { return world_.material_at(seed_ + Voxel{dx, 1, 0}) == grows_.stem ? 1 : 0; };
        if (is_wood(0) == 0 && is_wood(-1) != is_wood(1)) return rng_.one_in(7) ? 0 : is_wood(-1) - is_wood(1);
        return rng_.one_in(3) ? rng_.side() : 0;
    }

    /// Growth pushes through what gives way, and a tip through loose ground too. Returns whether it could.
    bool put(Voxel position, Particle particle) {
        if (!is_reached(position - seed_)) return false;
        const MaterialRow& old = world_.row_at(position);
        const bool digs = particle.material == own_.material && grows_.ground.has(old.material) && !old.fixed();
        if (!digs && !grows_.gives_way.has(old.material)) return false;
        changes_.push_back({position, particle});
        return true;
    }

    void add_leaves() {
        const int radius = rng_.between(segment_ * 2 / 3, segment_) + 1;
        const int depth = world_.depth() > 0 ? radius : 0;
        for_each_voxel({grown({0, 0, 1, 1}, radius), -depth, depth + 1}, [&](Voxel offset) {
            const int squared = offset.x * offset.x + 2 * offset.y * offset.y + offset.z * offset.z;
            const bool is_within = squared < rng_.part_of(radius * radius, 55, 100);
            if (is_within) put(seed_ + offset, part(grows_.leaves));
        });
    }

    /// Nothing grows on the far side of a barrier, even a diagonal one.
    [[nodiscard]] bool is_reached(Voxel offset) const {
        const auto is_barrier = [&](Voxel cell) {
            if (!contains(world_.bounds(), cell)) return true;
            const MaterialRow& row = world_.row_at(cell);
            return row.fixed() && row.material != grows_.stem && row.material != grows_.leaves;
        };
        const int steps = std::max({std::abs(offset.x), std::abs(offset.y), std::abs(offset.z)});
        Voxel last = seed_;
        for (int step = 1; step <= steps; ++step) {
            const Voxel cell = seed_ + Voxel{offset.x * step / steps, offset.y * step / steps, offset.z * step / steps};
            if (is_barrier(cell) || is_barrier({last.x, cell.y, last.z}) || is_barrier({cell.x, cell.y, last.z}))
                return false;
            last = cell;
        }
        return true;
    }

    const World& world_;
    Voxel seed_;
    const MaterialRow& own_;
    const Growing& grows_;
    RandomSequence rng_;
    std::vector<PendingChange>& changes_;
    int segment_;  ///< the rows between two forks
};

}  // namespace

void grow(const World& world, Voxel seed, std::uint32_t bits, std::vector<PendingChange>& changes) {
    Growth growth{world, seed, bits, changes};
    if (world.at(seed).held()) return growth.advance();
    growth.sprout();
}

}  // namespace sandglyph::detail
