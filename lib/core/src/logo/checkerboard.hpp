#pragma once

#include "base/array_2d.hpp"

namespace sandglyph::detail {

/// If a picture's background is the grey checkerboard by which editors show transparency, paints it in one flat tone.
/// Any other picture is left as it is.
void flatten_checkerboard(Array2D<Colour>& picture);

}  // namespace sandglyph::detail
