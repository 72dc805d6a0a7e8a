#pragma once

#include "base/array_2d.hpp"

#include <sandglyph/options.hpp>

#include <vector>

// Keeps a logo from being lost against what lies behind it.
namespace sandglyph::detail {

/// Small pictures of what lies behind the sand: one of a still backdrop, or several moments of footage.
using BackdropSamples = std::vector<Array2D<Colour>>;

/// As WCAG defines it, from 1 to 21.
[[nodiscard]] float contrast_ratio(Colour a, Colour b);

/// The colour of the background behind the middle of a shape.
[[nodiscard]] Colour backdrop_colour(const Options& options);

/// The fraction of a logo's outline that cannot be made out against a backdrop.
[[nodiscard]] float hidden_fraction(const Array2D<Colour>& logo, Colour backdrop);

/// A colour of the same hue that is plain to see against a backdrop.
[[nodiscard]] Colour legible_ink(Colour ink, Colour backdrop);

/// A logo stretched to fill an area, and made legible if any of the samples, which are of that area, would hide it.
/// Hidden parts that stand apart get a lighter or darker colour, if there is one that always shows. Otherwise the logo
/// keeps its colours, and gets a halo behind it, which reaches a little past the area.
[[nodiscard]] Array2D<Colour> legible_logo(const Array2D<Colour>& logo, Rect area, const BackdropSamples& behind,
                                           ShapeFinish finish);

}  // namespace sandglyph::detail
