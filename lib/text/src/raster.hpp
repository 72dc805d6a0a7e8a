#pragma once

#include "base/array_2d.hpp"
#include "layout.hpp"

namespace sandglyph::detail {

/// Draws the glyphs with the top left of their ink at `corner`. An outline adds its coverage to the alpha of `pixels`
/// and leaves their colour; a glyph in colour brings its own.
void draw_glyphs(Array2D<Colour>& pixels, const Layout& layout, Vec2 corner);

}  // namespace sandglyph::detail
