#pragma once

#include "base/grid.hpp"
#include "base/plane.hpp"

#include <span>

namespace sandglyph::detail {

/// Paints a run of cells, which starts at cell `first`, as sharp squares.
void enlarge_row(Plane<Colour>& pixels, Grid grid, std::span<const Colour> cells, Point first);

}  // namespace sandglyph::detail
