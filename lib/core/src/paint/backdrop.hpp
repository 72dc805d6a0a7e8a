#pragma once

#include "base/array_2d.hpp"

#include <sandglyph/options.hpp>
#include <sandglyph/stencil.hpp>

namespace sandglyph::detail {

/// What lies behind flat sand, with a colour for each pixel. If it is transparent, it has no pixels.
[[nodiscard]] Array2D<Colour> paint_backdrop(const Stencil& stencil, const Options& options);

}  // namespace sandglyph::detail
