#pragma once

#include "base/array_2d.hpp"

// Basic operations on pictures with straight alpha.
namespace sandglyph::detail {

/// The smallest rectangle that holds every pixel whose alpha is above `faintest`.
[[nodiscard]] Rect visible_bounds(const Array2D<Colour>& pixels, int faintest);

/// A copy of an area, which is transparent where it reaches past the picture.
[[nodiscard]] Array2D<Colour> cropped(const Array2D<Colour>& pixels, Rect area);

/// The picture stretched to fill an area.
[[nodiscard]] Array2D<Colour> resampled(const Array2D<Colour>& pixels, Rect area);

/// Composites `above` over `below`, where they overlap.
void lay_over(Array2D<Colour>& below, const Array2D<Colour>& above);

}  // namespace sandglyph::detail
