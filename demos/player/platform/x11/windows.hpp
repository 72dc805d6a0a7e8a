#pragma once

#include "platform/surfaces.hpp"
#include "platform/x11/display.hpp"

#include <vector>

namespace sandglyph::player {

/// Returns where each monitor lies on the screen, the largest first. A monitor that only mirrors a part of another is
/// left out.
[[nodiscard]] std::vector<Rect> monitors_of(Display* display);
/// From now on, a change of the monitors sends a ConfigureNotify event.
void watch_monitors(Display* display);

/// From now on, a key or a button that is pressed in any window sends a GenericEvent.
void watch_all_presses(Display* display);

/// Opens a black window over one monitor, in which the pointer is hidden. The window manager has no say in it.
[[nodiscard]] ::Window open_cover(Display* display, Rect monitor);
/// Opens an ordinary window, whose close button sends a ClientMessage event.
[[nodiscard]] ::Window open_plain_window(Display* display, const DisplayTarget& target);

}  // namespace sandglyph::player
