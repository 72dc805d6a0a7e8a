#pragma once

#include "world/cell.hpp"
#include "world/chance.hpp"

#include <cstddef>

namespace sandglyph::detail {

/// The cells around a particle, by their offset from it.
class Surroundings {
public:
    Surroundings(const Cell* centre, std::ptrdiff_t stride) : centre_{centre}, stride_{stride} {}

    [[nodiscard]] Cell at(int dx, int dy) const { return centre_[dy * stride_ + dx]; }

private:
    const Cell* centre_;
    std::ptrdiff_t stride_;
};

/// The offset by which the sand or water at `place` moves in this step; zero if it stays.
[[nodiscard]] inline Point classic_move(Surroundings around, Point place, const Chance& chance) {
    using enum Material;
    const bool is_sand = around.at(0, 0).is(sand);
    const auto takes = [&](Cell cell) { return cell.is(empty) || (is_sand && cell.is(water) && !cell.moved()); };
    const auto pick_side = [&](bool left, bool right) {
        return left && (!right || chance.prefers_left(place)) ? -1 : 1;
    };

    // Fall.
    if (takes(around.at(0, 1))) return {0, 1};

    // Slip, but not between two walls that meet at a corner.
    const auto slips = [&](int side) {
        return takes(around.at(side, 1)) && !(around.at(0, 1).is(wall) && around.at(side, 0).is(wall));
    };
    if (const bool left = slips(-1), right = slips(1); left || right) return {pick_side(left, right), 1};

    // Water flows up to three cells, and stops over the first hole.
    const bool left = around.at(-1, 0).is(empty);
    const bool right = around.at(1, 0).is(empty);
    if (is_sand || !(left || right)) return {};
    const int side = pick_side(left, right);
    int dx = side;
    while (dx != 3 * side && !around.at(dx, 1).is(empty) && around.at(dx + side, 0).is(empty)) dx += side;
    return {dx, 0};
}

}  // namespace sandglyph::detail
