#pragma once

#include "grains/release_order.hpp"

#include <vector>

// What holds a crumbling shape up. The outermost cells of every array here must be 0.
namespace sandglyph::detail {

/// The lowest cells of each letter. `stroke` is as in a ShapeDepth.
[[nodiscard]] std::vector<Point> feet_of(const Array2D<Level>& levels, float stroke, const Options& options);

/// For each cell, the last level at which it is still joined to one of the `anchors`.
[[nodiscard]] Array2D<Level> held_until(const Array2D<Level>& levels, std::span<const Point> anchors);

/// For a shape with no weight: lowers every part that would be cut off from the last of its letter, so that it goes
/// soon after it is cut off.
void hasten_islands(Array2D<Level>& levels);

/// Brings forward the release of each cell that is `held` for less long than it would stand. If there are `clumps`,
/// it is marked there and goes at once. Then the release is slowed, so that it still ends on its last tick.
void drop_islands(ReleaseTicks& ticks, ReleaseTicks held, Array2D<Level>& clumps, const Options& options);

}  // namespace sandglyph::detail
