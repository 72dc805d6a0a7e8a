#include "base/noise.hpp"
#include "simulation/flights.hpp"
#include "simulation/ranking.hpp"

#include <cmath>
#include <vector>

namespace sandglyph::detail {
namespace {

/// A cell near another, for a grain that has nowhere to come from or to go.
PackedPoint scattered(PackedPoint packed, float reach, std::uint32_t bits) {
    const Point cell = packed.unpacked();
    return PackedPoint{
        {cell.x + round_to_int(reach * signed_unit(bits)), cell.y + round_to_int(reach * signed_unit(bits << 16U))}};
}

std::vector<Flight> pair_cells(const StandingGrains& standing, const Array2D<Colour>& target, Random random) {
    const auto leaves = [&](Point cell) { return standing.holds(cell) && target[cell].a == 0; };
    const auto arrives = [&](Point cell) { return !standing.holds(cell) && target[cell].a != 0; };
    std::uint32_t leaving = 0;
    std::uint32_t arriving = 0;
    for_each_point(target.bounds(), [&](Point cell) {
        leaving += leaves(cell) ? 1U : 0U;
        arriving += arrives(cell) ? 1U : 0U;
    });
    const std::uint32_t max = std::max(leaving, arriving);
    if (max == 0) return {};
    // A few grains cannot pass for many, so then the many come from nowhere, or fade away.
    constexpr std::uint32_t max_splits = 8;
    const bool fades_in = leaving * max_splits < max;
    const bool fades_out = arriving * max_splits < max;
    const auto square = static_cast<std::uint32_t>(std::sqrt(static_cast<double>(max)));
    const std::uint32_t strips = std::min({square, leaving == 0 ? max : leaving, arriving == 0 ? max : arriving});

    std::vector<Flight> flights(max);
    for (Flight& flight : flights) flight.role = Flight::Role::merges;
    const auto of = [&](FlightRange range) { return std::span{flights}.subspan(range.first, range.end - range.first); };
    Ranking ranking{max, strips, {target.bounds().right, target.bounds().bottom}};
    if (!fades_in) {
        ranking.rank(target.bounds(), false, leaves, [&](Point cell, FlightRange range) {
            for (Flight& flight : of(range)) {
                flight.from = PackedPoint{cell};
                flight.from_colour = flight.to_colour = standing.colours()[cell];
                flight.to = scattered(flight.from, standing.stroke(), random.bits(cell.x, cell.y));
            }
        });
    }
    if (arriving == 0) return flights;
    ranking.rank(target.bounds(), false, arrives, [&](Point cell, FlightRange range) {
        of(range).front().role = Flight::Role::grain;
        for (Flight& flight : of(range).first(fades_out ? 1 : of(range).size())) {
            flight.to = PackedPoint{cell};
            flight.to_colour = target[cell];
            if (!fades_in) continue;
            flight.from = scattered(flight.to, standing.stroke(), random.bits(cell.x, cell.y));
            flight.from_colour = flight.invisible_colour();
        }
    });
    return flights;
}

}  // namespace

void launch_morph(StandingGrains& standing, Flights& flights, const Array2D<Colour>& target, Tick ticks,
                  Random random) {
    const bool at_once = ticks < 2;
    std::uint32_t number = 0;
    for (Flight flight : at_once ? std::vector<Flight>{} : pair_cells(standing, target, random)) {
        const float fraction = mix(0.55F, 1, unit(random.bits(number)));
        flight.length = static_cast<std::uint16_t>(std::max(2, round_to_int(fraction * static_cast<float>(ticks))));
        flights.launch(flight, number++);
    }
    for_each_point(target.bounds(), [&](Point cell) {
        if (at_once || standing.holds(cell)) return standing.replace(cell, target[cell]);
        if (target[cell].a != 0) standing.expect(cell, target[cell]);
    });
}

void launch_through_air(StandingGrains& standing, Flights& flights, const Array2D<Colour>& target, Vec2 away,
                        Tick ticks, Random random) {
    const float reach = length_of(away);
    for_each_point(target.bounds(), [&](Point cell) {
        const bool leaves = standing.colours()[cell].a != 0;
        if (!leaves && target[cell].a == 0) return;
        const std::uint32_t bits = random.bits(cell.x, cell.y);
        // Neighbours go the same way, which draws the sand out into wisps.
        const Vec2 at = to_vec2(cell) * (2.5F / reach);
        const float distance = unit(bits);
        Vec2 way = rotated(away, {1, 0.45F * noise(random, at.x, at.y)}) * mix(0.3F, 1.3F, distance);
        // The way is shorter near an edge of the grid, which would cut the cloud off.
        const Vec2 space = to_vec2(way.x < 0 ? cell.x : standing.bounds().right - cell.x, cell.y);
        way = {way.x * saturate(space.x / (1.6F * reach)), way.y * saturate(space.y / (1.1F * reach))};
        const PackedPoint home{cell};
        const PackedPoint in_air = scattered(PackedPoint{{cell.x + round_to_int(way.x), cell.y + round_to_int(way.y)}},
                                             0.15F * reach, hash32(bits));
        const Colour colour = leaves ? standing.colours()[cell] : target[cell];
        Flight flight{leaves ? home : in_air, leaves ? in_air : home, colour, colour};
        const float length = static_cast<float>(ticks) * mix(leaves ? 0.6F : 0.3F, 1, distance * distance);
        flight.length = static_cast<std::uint16_t>(std::max(2, round_to_int(length)));
        if (leaves) {
            flight.role = Flight::Role::merges;
            standing.replace(cell, transparent);
        } else {
            flight.from_colour = flight.invisible_colour();
        }
        flights.launch(flight, bits);
    });
}

}  // namespace sandglyph::detail
