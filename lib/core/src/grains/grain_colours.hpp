#pragma once

#include "base/array_2d.hpp"
#include "grains/shape_depth.hpp"

#include <sandglyph/options.hpp>
#include <sandglyph/stencil.hpp>

namespace sandglyph::detail {

/// The stencil's colours made to look like sand: lit, patterned, and different from grain to grain.
[[nodiscard]] Array2D<Colour> grain_colours(const Stencil& stencil, const ShapeDepth& shape, const Options& options);

}  // namespace sandglyph::detail
