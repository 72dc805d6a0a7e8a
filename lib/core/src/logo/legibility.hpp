#pragma once

#include "base/array_2d.hpp"

namespace sandglyph::detail {

/// Changes the parts of a logo that would be lost against a background, and keeps their hues.
///
/// A part that would be lost whole, such as black lettering on a dark sky, is flipped to light. A part that would lose
/// much of its outline, such as a penguin, only has its darkest colours raised, so that it is not a negative. Dark
/// detail inside a bright part stays as it is. On a light background, light and dark swap roles.
void make_legible(Array2D<Colour>& logo, Colour background);

/// Darkens a logo that has been painted over wherever it was much lighter or darker than most of it, so that the
/// letters on a tile still show.
void shade_detail(Array2D<Colour>& painted, const Array2D<Colour>& logo);

}  // namespace sandglyph::detail
