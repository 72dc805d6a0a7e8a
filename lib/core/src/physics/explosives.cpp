#include "physics/blast.hpp"
#include "physics/physics.hpp"

namespace sandglyph::detail {
namespace {

/// A velocity in any direction. Speeds are spread as those of a sphere's shell are when it is seen from the side.
FixedVelocity scattered(int speed, RandomSequence& rng) {
    for (;;) {
        const Point flat{rng.spread(256), rng.spread(256)};
        const int length = distance_between({}, {distance_between({}, flat), rng.spread(256)});
        if (length > 32 && length <= 256) return {speed * flat.x / length, speed * flat.y / length};
    }
}

Particle flame_of(const MatterGrid& grid) {
    return grid.pack().fresh(grid.pack().flame());
}

/// What an explosive becomes when it catches fire.
Particle embers_of(const MatterGrid& grid) {
    return flame_of(grid).in_state(Cell::held_state);
}

bool holds_embers(const MatterGrid& grid, Point cell) {
    return grid.material_at(cell) == grid.pack().flame() && grid.at(cell).state() == Cell::held_state;
}

/// Calls `visit(cell, distance)` for the cells within a radius that no wall hides.
template <typename Visit>
void for_each_near(const MatterGrid& grid, Point centre, int radius, Visit&& visit) {
    const Rect area = overlap(grown(rect_of(centre), radius), grid.bounds());
    const LineOfSight sight{grid, centre, area, 1};
    for_each_point(area, [&](Point cell) {
        if (const int distance = distance_between(centre, cell); distance < radius && sight.reaches(cell))
            visit(cell, distance);
    });
}

bool is_a_trail(const MatterGrid& grid, Point centre) {
    int grains = 0;
    for_each_near(grid, centre, 6, [&](Point cell, int /*distance*/) { grains += grid.row_at(cell).blast; });
    return grains <= 24;
}

/// The fire crosses small gaps too, so that a trail on a slope does not go out.
void burn_trail(Point centre, const MatterGrid& grid, Projectiles& projectiles, RandomSequence& rng) {
    for_each_near(grid, centre, 2, [&](Point cell, int /*distance*/) {
        if (grid.row_at(cell).blast == 1) grid.put(cell, embers_of(grid));
    });
    if (!projectiles.full()) projectiles.launch(centre, flame_of(grid), scattered(2 * subcells, rng));
}

/// Turns the explosives round a cell into sparks and smoke, with flames at the rim that light the rest. Returns the sum
/// of their strengths.
int burn_charge(Point centre, const MatterGrid& grid, Projectiles& projectiles, RandomSequence& rng) {
    constexpr int radius = 11;
    const Particle flame = flame_of(grid);
    int grains = 0;
    for_each_near(grid, centre, radius, [&](Point cell, int distance) {
        if (grid.row_at(cell).blast == 0 && !holds_embers(grid, cell)) return;
        grains += grid.row_at(cell).blast;
        if (rng.one_in(2) && !projectiles.full())
            projectiles.spout(cell, flame, scattered(rng.between(2, 10) * subcells, rng), rng);
        const Particle left = rng.one_in(2) ? grid.pack().fresh(grid.pack().smoke()) : Particle{};
        grid.put(cell, distance == radius - 1 || rng.one_in(8) ? flame : left);
    });
    return grains;
}

}  // namespace

std::vector<Force> detonate(Outbreaks outbreaks, const MatterGrid& grid, Projectiles& projectiles, Random random) {
    // These bound the cost of a step. What is past them catches fire as it would without physics.
    constexpr std::size_t max_ignitions = 2000;
    constexpr std::size_t max_blasts = 12;
    struct Charge {
        Point centre;
        int grains;
        int strength;
    };
    RandomSequence rng{random.bits(0)};
    for (const Point cell : outbreaks.rubble) {
        if (grid.is_solid(cell) && grid.material_at(cell) != Material::wall)
            projectiles.lift(grid, cell, {0, subcells / 2});
    }
    for (const Point cell : outbreaks.sparks) {
        if (!grid.row_at(cell).is_flame) continue;
        const FixedVelocity velocity = scattered(2 * subcells, rng);
        projectiles.lift(grid, cell, {velocity.x, velocity.y - subcells});
    }
    std::vector<Outbreaks::Ignition>& ignited = outbreaks.ignitions;
    // The order is random, so that explosions do not lean to one side.
    if (rng.one_in(2)) std::ranges::reverse(ignited);
    ignited.resize(std::min(ignited.size(), max_ignitions));
    std::vector<Charge> charges;
    for (const Outbreaks::Ignition& ignition : ignited) {
        const Point cell = ignition.cell;
        if (charges.size() == max_blasts) break;
        if (!holds_embers(grid, cell)) continue;
        if (ignition.blast == 1 && is_a_trail(grid, cell)) {
            burn_trail(cell, grid, projectiles, rng);
            continue;
        }
        auto nearby = std::ranges::find_if(
            charges, [&](const Charge& charge) { return distance_between(charge.centre, cell) < 24; });
        if (nearby == charges.end()) nearby = charges.insert(nearby, {cell, 0, 0});
        nearby->strength = std::max(nearby->strength, ignition.blast);
        nearby->grains += burn_charge(cell, grid, projectiles, rng);
    }
    std::vector<Force> blasts;
    for (const auto& [centre, grains, strength] : charges) {
        const int radius = std::min(56, 8 + static_cast<int>(3 * std::sqrt(grains)));
        if (const auto barrel = find_barrel(grid, centre, radius, strength)) {
            fire_barrel(*barrel, speed_of_blast(2 * radius), grid, projectiles, random);
            continue;
        }
        blasts.push_back({.centre = centre, .radius = radius});
        exert_blast(blasts.back(), {strength, true}, grid, projectiles, random.fork(blasts.size()));
    }
    return blasts;
}

void shower_sparks(std::span<const Projectile> bursts, const MatterGrid& grid, Projectiles& projectiles,
                   Random random) {
    constexpr auto colours = std::to_array<Colour>(
        {{255, 70, 90}, {255, 190, 60}, {90, 255, 130}, {80, 170, 255}, {220, 110, 255}, {120, 245, 245}});
    const Material flame = grid.pack().flame();
    // The sky holds only so many sparks, however much bursts at once.
    const auto sparks = static_cast<int>(480 / (bursts.size() + projectiles.count(flame) / 4000));
    for (std::uint32_t index = 0; const Projectile& burst : bursts) {
        RandomSequence rng{random.bits(index++)};
        Particle spark = flame_of(grid);
        spark.colour = dye(colours.at(static_cast<std::size_t>(rng.below(colours.size()))), flame);
        const int speed = rng.part_of(std::clamp(grid.bounds().bottom * 3, subcells, 6 * subcells), 60, 120);
        for (int left = std::max(1, sparks); left > 0 && !projectiles.full(); --left) {
            const FixedVelocity own = scattered(speed, rng);
            projectiles.launch(burst.cell(), spark, {own.x + burst.dx / 2, own.y});
        }
    }
}

}  // namespace sandglyph::detail
