#pragma once

#include "base/packed_point.hpp"
#include "base/units.hpp"
#include "grains/shape_depth.hpp"
#include "grains/turns.hpp"

#include <sandglyph/options.hpp>
#include <sandglyph/stencil.hpp>

#include <span>
#include <vector>

namespace sandglyph::detail {

/// How long a cell holds on as a shape crumbles; 0 where there is nothing.
using Level = std::uint16_t;
inline constexpr Level top_level = 4095;

/// The random part of the release order: the time at which each grain comes loose if all do so at a rate of 1, or
/// at a rate of `edge_bias` once the grain below or beside them has gone.
[[nodiscard]] Array2D<float> erosion_times(const Stencil& stencil, const Options& options);

/// The smooth part of the release order: how long each grain holds on, from 1 up. A cell with no grain has 0.
[[nodiscard]] Array2D<Level> cohesion(const Stencil& stencil, const ShapeDepth& shape, const Options& options);

/// The tick of the release on which each cell comes loose, counted from 1; 0 where there is nothing.
using ReleaseTicks = Array2D<Level>;

/// Ranks the grains by a weighted mix of their `erosion_times` and their `cohesion`. The ranks are spread over the
/// release time, so that it takes as long for a hundred grains as for a million.
[[nodiscard]] ReleaseTicks release_ticks(const Stencil& stencil, const Array2D<float>& times,
                                         const Array2D<Level>& levels, const Turns& turns, const Options& options);

/// Which grains come loose on each tick of the release.
class ReleaseOrder {
public:
    ReleaseOrder(const ReleaseTicks& ticks, const Options& options);

    /// The cells that come loose on a tick, counted from 0, row by row. The last tick has at least one.
    [[nodiscard]] std::span<const PackedPoint> due(Tick tick) const;

    [[nodiscard]] Tick ticks() const { return static_cast<Tick>(gone_before_tick_.size()) - 1; }

private:
    std::vector<PackedPoint> cells_;
    std::vector<std::size_t> gone_before_tick_;
};

}  // namespace sandglyph::detail
