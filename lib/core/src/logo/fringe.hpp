#pragma once

#include "base/array_2d.hpp"

namespace sandglyph::detail {

/// Whether a picture was cut from a white page with hard edges, as a GIF or an editor's magic wand leaves it.
[[nodiscard]] bool has_fringe(const Array2D<Colour>& picture);

/// If it was, turns the pale pixels along its outline into partial opacity.
void remove_fringe(Array2D<Colour>& picture);

}  // namespace sandglyph::detail
