#pragma once

#include "base/array_2d.hpp"
#include "show/source.hpp"

namespace sandglyph::detail {

/// Asks for a copy of a drawable, whose pixels are its first canvas. It may be wholly transparent.
[[nodiscard]] ShowRequest request_for_copy(Array2D<Colour> pixels, const Options& options);

}  // namespace sandglyph::detail
