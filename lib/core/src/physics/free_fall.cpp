#include "physics/physics.hpp"
#include "world/cell_bits.hpp"

namespace sandglyph::detail {
namespace {

/// A cell is wedged between loose neighbours if one of them is supported. So over a hole only an arch of cells falls
/// freely, and the rules feed it from the sides.
bool is_wedged(const MatterGrid& grid, Point cell) {
    const auto is_over_a_gap = [&](int x) { return grid.is_empty({x, cell.y + 1}); };
    const auto holds = [&](int side) {
        return grid.is_loose({cell.x + side, cell.y}) && !is_over_a_gap(cell.x + side) &&
               !grid.is_open({cell.x - side, cell.y});
    };
    return holds(-1) || holds(1);
}

}  // namespace

// Rows are taken from the bottom, so a mass in the air leaves whole.
void launch_unsupported(const MatterGrid& grid, Projectiles& projectiles, Random random) {
    const Rect bounds = grid.bounds();
    ByteTable gathers_speed{};
    for (const MaterialRow& row : grid.pack().rows()) {
        const bool falls = (row.is_liquid() || row.is_powder()) && !row.motion.flutters;
        gathers_speed.at(static_cast<std::size_t>(row.kind)) = falls ? 0xff : 0;
    }
    std::vector<Point> falling;
    for (int y = bounds.bottom - 1; y >= 0; --y) {
        if (!grid.world().row_is_awake(y)) continue;
        with_best_instructions([&](auto set) {
            using Lanes = ByteLanes<decltype(set)>;
            for (int left = 0; left < bounds.right; left += Lanes::count) {
                const Lanes over_a_gap = Lanes{grid.row(y + 1) + left} == Lanes{0};
                for_each_bit((Lanes{grid.row(y) + left}.lookup(gathers_speed) & over_a_gap).bits(), [&](int lane) {
                    if (left + lane < bounds.right && !is_wedged(grid, {left + lane, y}))
                        falling.emplace_back(left + lane, y);
                });
            }
        });
        for (const Point cell : falling) {
            // It starts at about the speed at which cells fall, so that a stream leaves no gap behind it.
            RandomSequence rng{random.bits(cell.x, y)};
            projectiles.lift(grid, cell, {rng.spread(7), rng.part_of(subcells, 50, 130)});
        }
        falling.clear();
    }
}

}  // namespace sandglyph::detail
