#pragma once

#include "base/array_2d.hpp"

#include <sandglyph/stencil.hpp>

#include <cstdint>

namespace sandglyph::detail {

/// A width in cells for each cell of a drawing, and 0 for each cell of text.
using StrokeWidths = Array2D<std::uint8_t>;

/// The width of the stroke that each cell of a drawing lies in, which its depth follows. A stroke counts as narrower
/// where its side faces a narrow gap, since little of that side could be seen. The result has the stencil's bounds, or
/// none if the stencil is all text.
[[nodiscard]] StrokeWidths measure_stroke_widths(const Stencil& stencil);

}  // namespace sandglyph::detail
