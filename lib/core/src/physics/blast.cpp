#include "physics/blast.hpp"

#include <cstdlib>

namespace sandglyph::detail {
namespace {

/// A blast reaches twice as far upward, so that one under a heap lifts what lies on it.
class Blast {
public:
    Blast(const Force& force, int strength, const MatterGrid& grid)
        : force_{force},
          grid_{grid},
          speed_{speed_of_blast(force.radius)},
          sight_{grid, force.centre, bounds(), strength} {}

    [[nodiscard]] Rect bounds() const {
        Rect reach = grown(rect_of(force_.centre), force_.radius);
        reach.top -= force_.radius;
        return overlap(reach, grid_.bounds());
    }

    /// How far out a cell is, in per cent of the reach.
    [[nodiscard]] int distance_of(Point cell) const {
        const Point offset = offset_of(cell);
        return distance_between({}, {100 * offset.x, (offset.y < 0 ? 50 : 100) * offset.y}) / force_.radius;
    }

    [[nodiscard]] bool reaches(Point cell, RandomSequence& rng) const {
        return contains(bounds(), cell) && distance_of(cell) < rng.between(85, 100) && sight_.reaches(cell);
    }

    /// What lies on the ground is thrown from below the centre, since the ground turns the blast upward.
    [[nodiscard]] FixedVelocity velocity_at(Point cell, bool on_ground, RandomSequence& rng) const {
        Point away = offset_of(cell);
        if (on_ground) away.y = -std::abs(away.y) - force_.radius / 2 - 1;
        const int length = std::max(1, distance_between({}, away));
        const int speed = rng.part_of(speed_ - speed_ * distance_of(cell) / 200, 45, 110);
        return {speed * away.x / length + rng.spread(speed / 6), speed * away.y / length + rng.spread(speed / 6)};
    }

private:
    [[nodiscard]] Point offset_of(Point cell) const { return {cell.x - force_.centre.x, cell.y - force_.centre.y}; }

    Force force_;
    const MatterGrid& grid_;
    int speed_;
    LineOfSight sight_;
};

}  // namespace

// Each cell is seen if the next one toward the centre is, so the cells are taken outward, a quadrant at a time.
LineOfSight::LineOfSight(const MatterGrid& grid, Point centre, Rect area, int strength)
    : seen_{joined(area, rect_of(centre))} {
    const auto is_wall = [&](Point cell) {
        return contains(grid.bounds(), cell) && grid.is_solid(cell) && grid.row_at(cell).strength >= strength;
    };
    const auto seen_past = [&](Point inner, Point cell) {
        if (seen_[inner] == Seen::in_first_wall) return is_wall(cell) ? Seen::in_first_wall : Seen::clear;
        const bool is_sealed = is_wall(cell) || (is_wall({inner.x, cell.y}) && is_wall({cell.x, inner.y}));
        return is_sealed ? Seen::hidden : seen_[inner];
    };
    const Rect all = seen_.bounds();
    seen_[centre] = is_wall(centre) ? Seen::in_first_wall : Seen::clear;
    for (const Point sign : {Point{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
        const Rect quadrant{0, 0, sign.x > 0 ? all.right - centre.x : centre.x - all.left + 1,
                            sign.y > 0 ? all.bottom - centre.y : centre.y - all.top + 1};
        for_each_point(quadrant, [&](Point away) {
            if (away == Point{}) return;
            const Point cell{centre.x + sign.x * away.x, centre.y + sign.y * away.y};
            const Point inner{cell.x - (2 * away.x >= away.y ? sign.x : 0),
                              cell.y - (2 * away.y >= away.x ? sign.y : 0)};
            seen_[cell] = seen_past(inner, cell);
        });
    }
}

int speed_of_blast(int radius) {
    return std::min(max_fixed_speed, static_cast<int>(std::sqrt(11.0 * gravity_per_tick * subcells * radius)));
}

void exert_blast(const Force& force, BlastSource source, const MatterGrid& grid, Projectiles& projectiles,
                 Random random) {
    const Blast blast{force, source.strength, grid};
    const Rect bounds = blast.bounds();
    projectiles.update([&, index = 0U](Projectile& projectile) mutable {
        if (!contains(bounds, projectile.cell())) return true;
        if (RandomSequence rng{random.bits(index++)}; blast.reaches(projectile.cell(), rng)) {
            const FixedVelocity push = blast.velocity_at(projectile.cell(), projectile.dy < 0, rng);
            projectile.set_velocity({projectile.dx / 2 + push.x, projectile.dy / 2 + push.y});
        }
        return true;
    });
    for_each_point(bounds, [&](Point cell) {
        if (grid.is_open(cell)) return;
        const MaterialRow& row = grid.row_at(cell);
        // Weak solids shatter near the centre. What is held stays while it ages, as embers and growing tips do.
        const bool shatters = row.strength < source.strength && !(grid.at(cell).held() && row.ages_held > 0);
        if (grid.is_solid(cell) && !(shatters && blast.distance_of(cell) < 70)) return;
        RandomSequence rng{random.bits(cell.x, cell.y)};
        if (source.is_hot && row.blast > 0) {
            if (rng.one_in(16) && blast.reaches(cell, rng)) grid.put(cell, grid.pack().fresh(grid.pack().flame()));
        } else if (blast.reaches(cell, rng)) {
            projectiles.lift(grid, cell, blast.velocity_at(cell, true, rng));
        }
    });
}

}  // namespace sandglyph::detail
