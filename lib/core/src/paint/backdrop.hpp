#pragma once

#include "base/array_2d.hpp"

#include <sandglyph/options.hpp>
#include <sandglyph/stencil.hpp>

namespace sandglyph::detail {

/// What lies behind the sand, one premultiplied colour for each cell.
[[nodiscard]] Array2D<Colour> paint_backdrop(const Stencil& stencil, const Options& options);

}  // namespace sandglyph::detail
