#pragma once

#include "world/world.hpp"

namespace sandglyph::detail {

/// Repaints an area of a flat scene's picture by temperature: cold is blue, the room is grey, and heat goes from purple
/// through red and yellow to white.
void paint_heat_view(Array2D<Colour>& pixels, const World& world, Rect area);

}  // namespace sandglyph::detail
