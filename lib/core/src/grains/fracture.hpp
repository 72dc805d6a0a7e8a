#pragma once

#include "base/maths.hpp"
#include "grains/release_order.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace sandglyph::detail {

/// A piece of a shape that comes loose whole.
struct Clump {
    Tick tick = 0;
    Vector centre;
    std::uint32_t bits = 0;  ///< random, for its tumble and how long it lasts
    std::vector<PackedPoint> cells;
};

/// How a shape breaks as it crumbles. It is cut into ragged pieces. Cracks open along their borders shortly before
/// they go, and some pieces go as clumps, just ahead of the single grains around them.
class Fracture {
public:
    /// `stroke` is as in a ShapeDepth. A shape whose strokes are only a few cells wide does not break.
    Fracture(const Stencil& stencil, const ReleaseOrder& order, float stroke, const Options& options);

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
        constexpr Tick opening_ticks = 10;
        auto crack = std::ranges::upper_bound(cracks_, tick - opening_ticks, {}, &Crack::tick);
        for (; crack != cracks_.end() && crack->tick <= tick; ++crack) {
            const int depth = crack->depth * (tick - crack->tick + 1) / opening_ticks;
            visit(crack->cell.unpacked(), static_cast<std::uint8_t>(depth));
        }
    }

private:
    struct Crack {
        Tick tick;  ///< on which it starts to open
        PackedPoint cell;
        std::uint8_t depth;
    };

    std::vector<Clump> clumps_;  ///< in the order of their ticks
    std::vector<Crack> cracks_;  ///< in the order of their ticks
    std::size_t clumped_grains_ = 0;
};

}  // namespace sandglyph::detail
