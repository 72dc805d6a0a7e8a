#pragma once

#include "base/plane.hpp"
#include "layout.hpp"

namespace sandglyph::detail {

/// Adds each glyph's coverage to the alpha of `pixels`, leaving their colour.
void add_coverage(Plane<Colour>& pixels, const Font& font, const Layout& layout);

}  // namespace sandglyph::detail
