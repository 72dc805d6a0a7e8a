#include "base/compiler.hpp"
#include "base/vectorised.hpp"
#include "physics/landing.hpp"
#include "physics/physics.hpp"

#include <cstdlib>

namespace sandglyph::detail {
namespace {

/// Which blocks of the grid hold only air and gases that do not burn, so that a projectile crosses them without a look
/// at each cell. A block is examined when it is first asked about.
class ClearBlocks {
public:
    explicit ClearBlocks(const MatterGrid& grid)
        : grid_{grid}, blocks_{grown({0, 0, grid.bounds().right >> shift, grid.bounds().bottom >> shift}, 2)} {}

    /// Whether all is clear between two cells, which are at most a block's side apart.
    [[nodiscard]] bool between(Point from, Point to) {
        const Point first{from.x >> shift, from.y >> shift};
        const Point last{to.x >> shift, to.y >> shift};
        return is_clear(first) && is_clear(last) &&
               (first.x == last.x || (is_clear({first.x, last.y}) && is_clear({last.x, first.y})));
    }
    void note_filled(Point cell) { blocks_[{cell.x >> shift, cell.y >> shift}] = Block::occupied; }

private:
    enum class Block : std::uint8_t { unknown, clear, occupied };
    static constexpr int shift = 4;
    static constexpr int side = 1 << shift;
    static_assert(side * subcells >= max_fixed_speed);

    bool is_clear(Point index) {
        Block& block = blocks_[index];
        if (block == Block::unknown) block = examine({index.x * side, index.y * side}) ? Block::clear : Block::occupied;
        return block == Block::clear;
    }

    [[nodiscard]] SANDGLYPH_NEVER_INLINE bool examine(Point corner) const {
        if (!encloses(grid_.bounds(), {corner.x, corner.y, corner.x + side, corner.y + side})) return false;
        for (int y = corner.y; y < corner.y + side; ++y) {
            if ((load_eight(grid_.row(y) + corner.x) | load_eight(grid_.row(y) + corner.x + 8)) == 0) continue;
            for (Point cell{corner.x, y}; cell.x < corner.x + side; ++cell.x) {
                if (!grid_.is_empty(cell) && (!grid_.is_open(cell) || grid_.row_at(cell).is_flame)) return false;
            }
        }
        return true;
    }

    const MatterGrid& grid_;
    Array2D<Block> blocks_;
};

/// One tick of flight. Each function that takes a projectile returns whether it is still in flight.
class FlightStep {
public:
    FlightStep(const MatterGrid& grid, Projectiles& projectiles, Random random)
        : grid_{grid}, projectiles_{projectiles}, random_{random}, clear_{grid} {}

    /// Moves a powder or a liquid that falls through clear air, as most projectiles do. Returns whether it was one.
    bool fall_clear(Projectile& projectile) {
        ++index_;
        const Matter kind = grid_.kind_of(projectile.particle);
        if ((kind == Matter::powder || kind == Matter::liquid) && projectile.late == 0) {
            const int dy = std::min(projectile.dy + gravity_per_tick, max_fixed_speed);
            const Point target{projectile.position.x + projectile.dx, projectile.position.y + dy};
            if (clear_.between(projectile.cell(), cell_of(target))) {
                projectile.position = target;
                projectile.dy = static_cast<std::int16_t>(dy);
                return true;
            }
        }
        return false;
    }

    SANDGLYPH_NEVER_INLINE bool move_with_care(Projectile& projectile) {
        RandomSequence rng{random_.bits(index_)};
        if (!accelerate(projectile, rng)) return false;
        const int in_time = 256 - projectile.late;
        projectile.late = 0;
        return march(projectile,
                     {projectile.position.x + projectile.dx * in_time / 256,
                      projectile.position.y + projectile.dy * in_time / 256},
                     rng);
    }

    std::vector<Projectile> bursts;

private:
    static bool is_lit(const Projectile& projectile) { return projectile.particle.cell.held(); }
    [[nodiscard]] const MaterialRow& row_of(const Projectile& projectile) const {
        return grid_.pack()[projectile.particle.material];
    }

    bool accelerate(Projectile& projectile, RandomSequence& rng) {
        const Particle particle = projectile.particle;
        if (row_of(projectile).is_flame) {
            projectile.set_velocity(
                {projectile.dx - projectile.dx / 20, projectile.dy - projectile.dy / 20 + gravity_per_tick / 8});
            if (!rng.one_in(8)) return true;
            projectile.particle = particle.in_state(std::max(particle.cell.life(), 1U) - 1);
            return particle.cell.life() > 0;
        }
        if (grid_.kind_of(particle) == Matter::gas) {
            projectile.set_velocity({projectile.dx - projectile.dx / 10, projectile.dy - projectile.dy / 10});
            return std::abs(projectile.dx) + std::abs(projectile.dy) > subcells / 2 || try_to_land(projectile, rng);
        }
        projectile.dy = static_cast<std::int16_t>(std::min(projectile.dy + gravity_per_tick, max_fixed_speed));
        return !is_lit(projectile) || projectile.dy < 0 || try_to_land(projectile, rng);
    }

    /// A spark that finds no free cell goes out.
    bool try_to_land(Projectile& projectile, RandomSequence& rng) {
        if (is_lit(projectile)) {
            bursts.push_back(projectile);
            return false;
        }
        if (row_of(projectile).is_flame && !grid_.is_empty(projectile.cell())) return false;
        // When very many find no free cell, only some look for one in each tick.
        constexpr int failures_for_free = 4000;
        if (failures_ > failures_for_free && !grid_.is_empty(projectile.cell()) &&
            !rng.one_in(1 + (failures_ - failures_for_free) / 250))
            return true;
        const std::optional<Point> filled = settle(grid_, projectile, rng);
        if (filled) clear_.note_filled(*filled);
        failures_ += filled ? 0 : 1;
        return !filled;
    }

    void catch_fire_in(Point cell, Projectile& projectile) const {
        if (!grid_.is_empty(cell) && grid_.row_at(cell).is_flame && row_of(projectile).blast > 0 &&
            grid_.world().reacts())
            projectile.particle = projectile.particle.in_state(Cell::held_state);
    }

    // The path goes a cell across and then a cell down, so that it passes no wall, not even a diagonal one.
    bool march(Projectile& projectile, Point target, RandomSequence& rng) {
        Point cell = projectile.cell();
        if (!grid_.is_open(cell)) {
            if (!rise_to_surface(grid_, projectile)) return try_to_land(projectile, rng);
            return projectile.dy < 0 || rebound(projectile, false, true, rng);
        }
        const Point way{cell_of(target).x - cell.x, cell_of(target).y - cell.y};
        const Point sign{way.x < 0 ? -1 : 1, way.y < 0 ? -1 : 1};
        const Point length{std::abs(way.x), std::abs(way.y)};
        const int steps = std::max(length.x, length.y);
        bool hit_side = false;
        bool hit_level = false;
        Point owed{steps / 2, steps / 2};
        for (int step = 0; step < steps && !hit_level; ++step) {
            owed = {owed.x + length.x, owed.y + length.y};
            if (owed.x >= steps && !hit_side) {
                owed.x -= steps;
                hit_side = !grid_.is_open({cell.x + sign.x, cell.y});
                if (!hit_side) cell.x += sign.x;
            }
            if (owed.y >= steps) {
                owed.y -= steps;
                hit_level = !grid_.is_open({cell.x, cell.y + sign.y});
                if (!hit_level) cell.y += sign.y;
            }
            if (!contains(grid_.bounds(), cell)) return false;
            catch_fire_in(cell, projectile);
        }
        const Point middle = middle_of_cell(cell);
        projectile.position = {cell.x == cell_of(target).x ? target.x : middle.x, hit_level ? middle.y : target.y};
        return (!hit_side && !hit_level) || rebound(projectile, hit_side, hit_level, rng);
    }

    bool rebound(Projectile& projectile, bool hit_side, bool hit_level, RandomSequence& rng) {
        const Matter kind = grid_.kind_of(projectile.particle);
        if (kind == Matter::gas || is_lit(projectile)) return try_to_land(projectile, rng);
        const bool lands = hit_level && projectile.dy > 0;
        if (hit_side) {
            // A liquid runs up a wall that it strikes, or down it.
            const int along = kind == Matter::liquid ? rng.part_of(std::abs(projectile.dx), -45, 25) : 0;
            projectile.set_velocity({-rng.part_of(projectile.dx, 0, 25), projectile.dy + along});
        }
        if (hit_level && !lands) projectile.set_velocity({projectile.dx + rng.part_of(projectile.dy, -35, 35), 0});
        if (!lands) return true;
        const Impact impact = hit_ground(grid_, projectiles_, projectile, rng);
        if (impact == Impact::stops) return try_to_land(projectile, rng);
        return impact == Impact::rebounds && contains(grid_.bounds(), projectile.cell());
    }

    const MatterGrid& grid_;
    Projectiles& projectiles_;
    Random random_;
    ClearBlocks clear_;
    std::uint32_t index_ = 0;
    int failures_ = 0;  ///< how many have found no free cell
};

}  // namespace

std::vector<Projectile> fly(const MatterGrid& grid, Projectiles& projectiles, Random random) {
    if (projectiles.all().empty()) return {};
    FlightStep step{grid, projectiles, random};
    projectiles.update([&](Projectile& projectile) { return step.fall_clear(projectile); },
                       [&](Projectile& projectile) { return step.move_with_care(projectile); });
    return std::move(step.bursts);
}

}  // namespace sandglyph::detail
