#pragma once

#include "base/grid.hpp"
#include "base/plane.hpp"
#include "effect/air.hpp"
#include "paint/bevel.hpp"
#include "paint/damage.hpp"

namespace sandglyph::detail {

/// When the air is seen, in ticks, and how.
struct Shutter {
    float lead = 0;     ///< how long before the air's last tick it closes
    float open = 0;     ///< for how long it was open
    bool snap = false;  ///< whether grains are drawn on whole cells
    Bevel bevel;
};

/// Paints the grains in the air over `pixels`, and adds the cells that they touch to `damage`.
/// A grain at rest on a cell looks just as it would in the word or the pile.
void paint_streaks(Plane<Colour>& pixels, Damage& damage, const Air& air, Grid grid, Shutter shutter);

}  // namespace sandglyph::detail
