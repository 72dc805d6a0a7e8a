#pragma once

#include "base/array_2d.hpp"

#include <sandglyph/options.hpp>

namespace sandglyph::detail {

/// Whether a picture was cut from a white page with hard edges, as a GIF or an editor's magic wand leaves it.
[[nodiscard]] bool has_fringe(const Array2D<Colour>& picture);

/// Turns the pale pixels along the outline of such a picture into partial opacity. With `outer`, holes keep theirs.
void remove_fringe(Array2D<Colour>& picture, LogoBackground mode);

}  // namespace sandglyph::detail
