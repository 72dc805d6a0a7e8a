#pragma once

#include "base/plane.hpp"

// Plain work on pictures with straight alpha.
namespace sandglyph::detail {

/// The smallest rectangle that holds every pixel whose alpha is above `faintest`.
[[nodiscard]] Rect visible_bounds(const Plane<Colour>& pixels, int faintest);

/// A copy of an area, which is transparent where it reaches past the picture.
[[nodiscard]] Plane<Colour> cropped(const Plane<Colour>& pixels, Rect area);

/// The picture stretched to fill an area.
[[nodiscard]] Plane<Colour> resampled(const Plane<Colour>& pixels, Rect area);

void lay_over(Plane<Colour>& below, const Plane<Colour>& above);

}  // namespace sandglyph::detail
