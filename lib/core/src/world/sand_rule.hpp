#pragma once

#include "base/plane.hpp"
#include "base/random.hpp"
#include "world/material.hpp"

#include <optional>

namespace sandglyph::detail {

/// Where the sand at `from` goes in this step, if anywhere. `cells` reaches one cell past the grid.
[[nodiscard]] inline std::optional<Point> sand_move(const Plane<Material>& cells, Point from, Random coins) {
    const Point below{from.x, from.y + 1};
    if (cells[below] == Material::empty) return below;

    const auto can_slip = [&](int side) {
        // A diagonal line of wall, one cell thick, holds.
        const bool sealed = cells[below] == Material::wall && cells[{from.x + side, from.y}] == Material::wall;
        return cells[{from.x + side, below.y}] == Material::empty && !sealed;
    };
    const bool left = can_slip(-1);
    const bool right = can_slip(1);
    if (!left && !right) return std::nullopt;

    const bool goes_left = left && right ? (coins.bits(from.x, from.y) & 1U) != 0 : left;
    return Point{goes_left ? from.x - 1 : from.x + 1, below.y};
}

}  // namespace sandglyph::detail
