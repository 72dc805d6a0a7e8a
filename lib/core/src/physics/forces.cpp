#include "physics/blast.hpp"
#include "physics/physics.hpp"

namespace sandglyph::detail {

// Wind hurries what is in the air along, and wears away the surface of what lies. A drag takes hold of both.
void exert(const Force& force, const MatterGrid& grid, Projectiles& projectiles, int ticks, Random random) {
    if (force.kind == Force::Kind::blast) return exert_blast(force, {}, grid, projectiles, random);
    const bool drags = force.kind == Force::Kind::drag;
    const FixedVelocity wanted{per_tick(force.velocity.x),
                               per_tick(force.velocity.y) - (drags ? gravity_per_tick * (ticks + 1) / 2 : 0)};
    const Rect bounds = overlap(grown(rect_of(force.centre), force.radius), grid.bounds());
    const auto reaches = [&](Point cell) {
        return contains(bounds, cell) && distance_between(force.centre, cell) < force.radius;
    };
    for_each_point(bounds, [&](Point cell) {
        if (grid.is_empty(cell) || grid.is_solid(cell) || !reaches(cell)) return;
        if (drags && grid.row_at(cell).is_flame) return;
        if (drags) return projectiles.lift(grid, cell, {});
        RandomSequence rng{random.bits(cell.x, cell.y)};
        const auto is_open = [&](Point side) { return grid.is_open(side); };
        if (rng.one_in(2) && std::ranges::any_of(sides_of(cell), is_open))
            projectiles.lift(grid, cell, {0, -rng.part_of(distance_between({}, {wanted.x, wanted.y}), 20, 70)});
    });
    projectiles.update([&, index = 0U](Projectile& projectile) mutable {
        if (!reaches(projectile.cell())) return true;
        RandomSequence rng{random.bits(index++)};
        const auto blown = [&](int now, int wind) {
            const int gained = rng.part_of(wind - now, 5, 30);
            return now + gained + rng.spread(40);
        };
        projectile.set_velocity(drags ? wanted
                                      : FixedVelocity{blown(projectile.dx, wanted.x), blown(projectile.dy, wanted.y)});
        return true;
    });
}

}  // namespace sandglyph::detail
