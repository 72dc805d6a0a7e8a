#pragma once

#include "base/maths.hpp"
#include "base/random.hpp"

namespace sandglyph::detail {

/// A pile's slope, as its rise over its run. At 1, the sand rule alone shapes the pile.
[[nodiscard]] inline float slope_of(float degrees) {
    return degrees >= 45 ? 1 : sine(degrees / 360) / cosine(degrees / 360);
}

/// Where a grain comes to rest that lands on the cell `ground`. `surface(column, from)` is the row of the ground in a
/// column, as seen from the ground under the grain.
///
/// A grain rolls on while the ground a few cells aside is lower than the slope allows. Each looks its own distance:
/// with one distance for all, the pile would be a staircase.
template <typename Surface>
[[nodiscard]] Point roll(Point ground, float slope, int columns, std::uint32_t random_bits, Surface&& surface) {
    if (slope >= 1) return ground;
    const std::uint32_t bits = hash32(random_bits);
    const int reach = 4 + static_cast<int>((bits >> 1U) % 7);
    // The drop is a third of a cell less than the slope's, since the grains that stop soonest shape the pile most.
    const auto max_drop = static_cast<int>(slope * static_cast<float>(reach) - 0.33F);
    const auto aside = [&](int distance) {
        const int column = std::clamp(ground.x + distance, 0, columns - 1);
        return Point{column, surface(column, ground)};
    };
    const auto next = [&](int side) {
        if (const Point beside = aside(side); beside.y > ground.y + 1) return beside;
        const Point ahead = aside(side * reach);
        return ahead.y - ground.y > max_drop ? ahead : ground;
    };
    // Every move is downhill, so this ends.
    for (int side = (bits & 1U) != 0 ? 1 : -1, refusals = 0; refusals < 2;) {
        const Point to = next(side);
        if (to == ground) side = -side;
        refusals = to == ground ? refusals + 1 : 0;
        ground = to;
    }
    return ground;
}

}  // namespace sandglyph::detail
