#pragma once

#include "app/image/image.hpp"

namespace sandglyph::app {

/// Gives the clear pixels in each block of two by two the colour of those that show, and leaves them clear. In 4:2:0
/// such a block has one chroma, and black would darken it. Other clear pixels stay black, for players that drop the
/// alpha.
void bleed_colours(Image& image);

}  // namespace sandglyph::app
