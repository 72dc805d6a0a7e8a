#pragma once

#include "base/maths.hpp"
#include "grains/pieces.hpp"
#include "grains/release_order.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

namespace sandglyph::detail {

/// A piece of a shape that comes loose whole.
struct Clump {
    Tick tick = 0;
    Vec2 centre;
    std::uint32_t bits = 0;  ///< random, for its tumble and how long it lasts
    std::vector<PackedPoint> cells;
};

/// A shape as it is cut into pieces, which takes long enough to be done a part at a time.
struct Cutting {
    /// `stroke` is as in a ShapeDepth. A shape whose strokes are only a few cells wide does not break.
    Cutting(const Stencil& stencil, float stroke, const Options& options);

    /// Sorts about this many more grains into their pieces. Returns whether all are sorted.
    bool sort_some(const ReleaseTicks& ticks, std::size_t grains, const Options& options);
    /// Has some of the pieces come loose whole, each as it starts to go in earnest.
    void choose_clumps(ReleaseTicks& ticks, const Options& options);

    float side;  ///< of a typical piece, in cells
    float crack_width;
    std::optional<Pieces> diagram;
    std::vector<std::vector<PackedPoint>> pieces;
    std::vector<std::pair<Point, Pieces::Found>> borders;
    Array2D<std::uint8_t> blocks;  ///< for each cell, the block that its piece is in
    ReleaseTicks clumps;           ///< of the cells that go in clumps; it has no bounds if there can be none
    int next_row;
};

/// How a shape breaks as it crumbles. It is cut into ragged pieces. Cracks run along their borders from where it is
/// crumbling. Some pieces go as clumps, just ahead of the single grains around them, and so does whatever is cut off.
class Fracture {
public:
    /// All the grains must have been sorted.
    Fracture(const Cutting& cutting, const ReleaseTicks& ticks, const Options& options);

    [[nodiscard]] bool has_cracks() const { return !cracks_.empty(); }
    [[nodiscard]] std::size_t clumped_grains() const { return clumped_grains_; }

    /// The clumps that come loose on a tick of the release.
    [[nodiscard]] std::span<const Clump> clumps_due(Tick tick) const {
        return {std::ranges::lower_bound(clumps_, tick, {}, &Clump::tick),
                std::ranges::upper_bound(clumps_, tick, {}, &Clump::tick)};
    }

    /// Calls `visit(cell, depth)` for each cell whose crack deepens on a tick of the release.
    template <typename Visit>
    void for_each_opening(Tick tick, Visit&& visit) const {
        // A crack shows at once where its tip passes, and then widens.
        constexpr Tick opening_ticks = 10;
        auto crack = std::ranges::upper_bound(cracks_, tick - opening_ticks, {}, &Crack::tick);
        for (; crack != cracks_.end() && crack->tick <= tick; ++crack) {
            const int depth = crack->depth * (tick - crack->tick + opening_ticks + 1) / (2 * opening_ticks);
            visit(crack->cell.unpacked(), static_cast<std::uint8_t>(depth));
        }
    }

private:
    struct Crack {
        Tick tick;  ///< on which it starts to open
        PackedPoint cell;
        std::uint8_t depth;
    };

    void run_cracks(const Cutting& cutting, const ReleaseTicks& ticks, const Options& options);
    void add_clump(std::span<const PackedPoint> cells, Tick tick, Random random);

    std::vector<Clump> clumps_;  ///< in the order of their ticks
    std::vector<Crack> cracks_;  ///< in the order of their ticks
    std::size_t clumped_grains_ = 0;
};

}  // namespace sandglyph::detail
