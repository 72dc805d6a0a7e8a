#pragma once

#include "base/array_2d.hpp"
#include "base/grid.hpp"

#include <span>

namespace sandglyph::detail {

/// Paints a run of cells, which starts at cell `first`, as sharp squares.
void enlarge_row(Array2D<Colour>& pixels, Grid grid, std::span<const Colour> cells, Point first);

}  // namespace sandglyph::detail
