#include "physics/physics.hpp"

#include "physics/landing.hpp"

#include <cassert>

namespace sandglyph::detail {
namespace {

enum class Stage : std::uint8_t { forces, pressure, launch, flight, sparks, explosives };

Random random_for(Stage stage, Random tick) {
    return tick.fork(static_cast<std::uint64_t>(stage));
}

Random random_of_tick(const World& world, std::uint64_t step, int tick) {
    return Random{world.seed(), Stream::physics}.fork(step).fork(static_cast<std::uint64_t>(tick));
}

void flow(const MatterGrid& grid, Projectiles& projectiles, Random random) {
    if (grid.world().awake()) apply_pressure(grid, projectiles, random_for(Stage::pressure, random));
}

void move_projectiles(const MatterGrid& grid, Projectiles& projectiles, Random random) {
    if (grid.world().awake()) launch_unsupported(grid, projectiles, random_for(Stage::launch, random));
    const std::vector<Projectile> bursts = fly(grid, projectiles, random_for(Stage::flight, random));
    if (!bursts.empty()) shower_sparks(bursts, grid, projectiles, random_for(Stage::sparks, random));
}

}  // namespace

std::vector<Force> Physics::take_due_forces() {
    int area_left = Force::max_radius * Force::max_radius;
    auto end = forces.begin();
    for (; end != forces.end() && end->radius * end->radius <= area_left; ++end) area_left -= end->radius * end->radius;
    std::vector<Force> due{forces.begin(), end};
    forces.erase(forces.begin(), end);
    return due;
}

void Physics::begin_step(World& world, std::span<const Force> due) {
    assert(world.has_physics() && world.depth() == 0);
    const MatterGrid grid{world};
    // Slower rules get further ticks before each step, so that things fall as fast under all of them.
    const int ticks = physics_ticks_per_second / world.pack().steps_per_second();
    const Random of_step = random_of_tick(world, world.step_number(), 0);
    for (std::uint64_t index = 0; const Force& force : due)
        exert(force, grid, projectiles, ticks, random_for(Stage::forces, of_step).fork(index++));
    for (int tick = 1; tick < ticks; ++tick) {
        const Random random = random_of_tick(world, world.step_number(), tick);
        flow(grid, projectiles, random);
        move_projectiles(grid, projectiles, random);
    }
    flow(grid, projectiles, of_step);
}

std::vector<Force> Physics::end_step(World& world) {
    const MatterGrid grid{world};
    const Random random = random_of_tick(world, world.step_number() - 1, 0);
    std::vector<Force> explosions =
        detonate(world.take_outbreaks(), grid, projectiles, random_for(Stage::explosives, random));
    move_projectiles(grid, projectiles, random);
    return explosions;
}

void Physics::land_all(World& world) {
    constexpr int tries = 4;
    const MatterGrid grid{world};
    RandomSequence rng{random_of_tick(world, world.step_number(), 0).bits(0)};
    const Point last{world.size().width - 1, world.size().height - 1};
    Point spare = last;
    projectiles.update([&](Projectile& projectile) {
        if (world.pack()[projectile.particle.material].is_flame) return false;
        projectile.particle.cell.forget_move();
        for (int tried = 0; tried < tries; ++tried) {
            if (settle(grid, projectile, rng)) return false;
        }
        while (spare.y >= 0 && !grid.is_empty(spare))
            spare = spare.x > 0 ? Point{spare.x - 1, spare.y} : Point{last.x, spare.y - 1};
        if (spare.y >= 0) grid.put(spare, projectile.particle);
        return false;
    });
}

}  // namespace sandglyph::detail
