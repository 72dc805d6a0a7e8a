#pragma once

#include "app/image/image.hpp"

namespace sandglyph::app {

/// Gives clear pixels the colour of what shows near them, and leaves them clear. A lossy codec mixes the colours of
/// neighbours whatever their alpha, and would otherwise darken every edge with black.
void bleed_colours(Image& image);

}  // namespace sandglyph::app
