#pragma once

#include <sandglyph/types.hpp>

// How long a picture in three dimensions may take to paint. An export has no such limit.
namespace sandglyph::app {

/// This leaves a third of a frame at 30 a second for the simulation, the panels and the display.
inline constexpr Seconds interactive_draw_budget{0.02};
/// With the simulation and the display, this is a quarter of a core at 15 frames a second.
inline constexpr Seconds screensaver_draw_budget{0.011};

}  // namespace sandglyph::app
