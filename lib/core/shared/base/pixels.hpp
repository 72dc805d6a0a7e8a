#pragma once

#include "base/array_2d.hpp"

// Basic operations on pictures with straight alpha.
namespace sandglyph::detail {

/// The smallest rectangle that holds every pixel whose alpha is above `faintest`.
[[nodiscard]] Rect visible_bounds(const Array2D<Colour>& pixels, int faintest);

/// A copy of an area, which is transparent where it reaches past the picture.
[[nodiscard]] Array2D<Colour> cropped(const Array2D<Colour>& pixels, Rect area);

/// Gives each point the greatest value within `radius` of it, across and down.
[[nodiscard]] Array2D<std::uint8_t> dilated(Array2D<std::uint8_t> values, int radius);

/// Whether a picture is small and has no anti-aliasing, so that its pixels are meant to be seen as squares.
[[nodiscard]] bool is_pixel_art(const Array2D<Colour>& pixels);

/// The picture stretched to fill an area. Pixel art is enlarged as squares, and anything else smoothly.
[[nodiscard]] Array2D<Colour> resampled(const Array2D<Colour>& pixels, Rect area);

/// Composites `above` over `below`, where they overlap.
void lay_over(Array2D<Colour>& below, const Array2D<Colour>& above);

}  // namespace sandglyph::detail
