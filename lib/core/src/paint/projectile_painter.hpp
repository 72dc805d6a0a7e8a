#pragma once

#include "base/array_2d.hpp"
#include "physics/projectiles.hpp"

namespace sandglyph::detail {

/// Holds every pixel within `view` that `paint_projectiles` may change.
[[nodiscard]] Rect reach_of_projectiles(const Projectiles& projectiles, Rect view);

/// Paints what is in flight within an area, a pixel to a cell, each with a short trail.
void paint_projectiles(Array2D<Colour>& pixels, Rect area, const Projectiles& projectiles, const Pack& pack);

}  // namespace sandglyph::detail
