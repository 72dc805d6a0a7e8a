#include "physics/physics.hpp"

namespace sandglyph::detail {
namespace {

constexpr int scanned_at_once = 64;

bool any_over_a_gap(const Cell* cells, const Cell* below) {
    std::uint8_t any = 0;
    for (int x = 0; x < scanned_at_once; ++x)
        any |= static_cast<std::uint8_t>(
            std::bit_cast<std::uint8_t>(below[x]) == 0 ? std::bit_cast<std::uint8_t>(cells[x]) : 0);
    return any != 0;
}

/// A cell is wedged between loose neighbours if one of them is supported. So over a hole only an arch of cells falls
/// freely, and the rules feed it from the sides.
bool falls_freely(const MatterGrid& grid, Point cell) {
    const auto is_over_a_gap = [&](int x) { return grid.is_empty({x, cell.y + 1}); };
    if (!is_over_a_gap(cell.x) || !grid.is_loose(cell)) return false;
    const auto holds = [&](int side) {
        return grid.is_loose({cell.x + side, cell.y}) && !is_over_a_gap(cell.x + side) &&
               !grid.is_open({cell.x - side, cell.y});
    };
    return !holds(-1) && !holds(1);
}

}  // namespace

// Rows are taken from the bottom, so a mass in the air leaves whole.
void launch_unsupported(const MatterGrid& grid, Projectiles& projectiles, Random random) {
    const Rect bounds = grid.bounds();
    std::vector<Point> falling;
    for (int y = bounds.bottom - 1; y >= 0; --y) {
        if (!grid.world().row_is_awake(y)) continue;
        for (int left = 0; left < bounds.right; left += scanned_at_once) {
            if (!any_over_a_gap(grid.row(y) + left, grid.row(y + 1) + left)) continue;
            for (Point cell{left, y}; cell.x < std::min(left + scanned_at_once, bounds.right); ++cell.x) {
                if (falls_freely(grid, cell)) falling.push_back(cell);
            }
        }
        for (const Point cell : falling) {
            // It starts at about the speed at which cells fall, so that a stream leaves no gap behind it.
            RandomSequence rng{random.bits(cell.x, y)};
            projectiles.lift(grid, cell, {rng.spread(7), rng.part_of(subcells, 50, 130)});
        }
        falling.clear();
    }
}

}  // namespace sandglyph::detail
