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

constexpr Cell flame = with_full_life(Material::fire);
constexpr Cell embers{Material::fire, Cell::held_state};

/// Calls `visit(cell, distance)` for the cells within a radius that no wall hides.
template <typename Visit>
void for_each_near(const MatterGrid& grid, Point centre, int radius, Visit&& visit) {
    const Rect area = overlap(grown(rect_of(centre), radius), grid.bounds());
    const LineOfSight sight{grid, centre, area};
    for_each_point(area, [&](Point cell) {
        if (const int distance = distance_between(centre, cell); distance < radius && sight.reaches(cell))
            visit(cell, distance);
    });
}

bool is_a_trail(const MatterGrid& grid, Point centre) {
    int grains = 0;
    for_each_near(grid, centre, 6,
                  [&](Point cell, int /*distance*/) { grains += grid.at(cell).is(Material::gunpowder) ? 1 : 0; });
    return grains <= 24;
}

/// The fire crosses small gaps too, so that a trail on a slope does not go out.
void burn_trail(Point centre, const MatterGrid& grid, Projectiles& projectiles, RandomSequence& rng) {
    for_each_near(grid, centre, 2, [&](Point cell, int /*distance*/) {
        if (grid.at(cell).is(Material::gunpowder)) grid.put(cell, embers);
    });
    if (!projectiles.full()) projectiles.launch(centre, flame, scattered(2 * subcells, rng));
}

/// Turns the gunpowder round a cell into sparks and smoke, with flames at the rim that light the rest. Returns how many
/// grains that was.
int burn_charge(Point centre, const MatterGrid& grid, Projectiles& projectiles, RandomSequence& rng) {
    constexpr int radius = 11;
    int grains = 0;
    for_each_near(grid, centre, radius, [&](Point cell, int distance) {
        const bool is_grain = grid.at(cell).is(Material::gunpowder);
        if (!is_grain && grid.at(cell) != embers) return;
        grains += is_grain ? 1 : 0;
        if (rng.one_in(2) && !projectiles.full())
            projectiles.spout(cell, flame, scattered(rng.between(2, 10) * subcells, rng), rng);
        const Cell left = rng.one_in(2) ? with_full_life(Material::smoke) : Cell{};
        grid.put(cell, distance == radius - 1 || rng.one_in(8) ? flame : left);
    });
    return grains;
}

}  // namespace

std::vector<Force> detonate(std::vector<Point> ignited, const MatterGrid& grid, Projectiles& projectiles,
                            Random random) {
    // These bound the cost of a step. What is past them catches fire as it would without physics.
    constexpr std::size_t max_ignitions = 2000;
    constexpr std::size_t max_blasts = 12;
    struct Charge {
        Point centre;
        int grains;
    };
    RandomSequence rng{random.bits(0)};
    // The order is random, so that explosions do not lean to one side.
    if (rng.one_in(2)) std::ranges::reverse(ignited);
    ignited.resize(std::min(ignited.size(), max_ignitions));
    std::vector<Charge> charges;
    for (const Point cell : ignited) {
        if (charges.size() == max_blasts) break;
        if (grid.at(cell) != embers) continue;
        if (is_a_trail(grid, cell)) {
            burn_trail(cell, grid, projectiles, rng);
            continue;
        }
        auto nearby = std::ranges::find_if(
            charges, [&](const Charge& charge) { return distance_between(charge.centre, cell) < 24; });
        if (nearby == charges.end()) nearby = charges.insert(nearby, {cell, 0});
        nearby->grains += burn_charge(cell, grid, projectiles, rng);
    }
    std::vector<Force> blasts;
    for (const auto& [centre, grains] : charges) {
        blasts.push_back({.centre = centre, .radius = std::min(56, 8 + static_cast<int>(3 * std::sqrt(grains)))});
        exert_blast(blasts.back(), BlastHeat::hot, grid, projectiles, random.fork(blasts.size()));
    }
    return blasts;
}

void shower_sparks(std::span<const Projectile> bursts, const MatterGrid& grid, Projectiles& projectiles,
                   Random random) {
    constexpr auto colours = std::to_array<Colour>(
        {{255, 70, 90}, {255, 190, 60}, {90, 255, 130}, {80, 170, 255}, {220, 110, 255}, {120, 245, 245}});
    // The sky holds only so many sparks, however much bursts at once.
    const auto sparks = static_cast<int>(480 / (bursts.size() + projectiles.count(Material::fire) / 4000));
    for (std::uint32_t index = 0; const Projectile& burst : bursts) {
        RandomSequence rng{random.bits(index++)};
        const Colour colour = dye(colours.at(static_cast<std::size_t>(rng.below(colours.size()))), Material::fire);
        const int speed = rng.part_of(std::clamp(grid.bounds().bottom * 3, subcells, 6 * subcells), 60, 120);
        for (int left = std::max(1, sparks); left > 0 && !projectiles.full(); --left) {
            const FixedVelocity own = scattered(speed, rng);
            projectiles.launch(burst.cell(), with_full_life(Material::fire), {own.x + burst.dx / 2, own.y}, colour);
        }
    }
}

}  // namespace sandglyph::detail
