#pragma once

#include "platform/surfaces.hpp"
#include "platform/x11/display.hpp"

#include <vector>

namespace sandglyph::player {

/// Where each monitor lies on the screen. One that only mirrors a part of another is left out.
[[nodiscard]] std::vector<Rect> monitors_of(Display* display);
/// From now on, a change of the monitors sends a ConfigureNotify event.
void watch_monitors(Display* display);

/// From now on, a key or a button that is pressed in any window sends a GenericEvent.
void watch_all_presses(Display* display);

/// A black window over one monitor, in which the pointer is hidden. The window manager has no say in it.
[[nodiscard]] ::Window open_cover(Display* display, Rect monitor);
/// An ordinary window. Its close button sends a ClientMessage event.
[[nodiscard]] ::Window open_plain_window(Display* display, const DisplayTarget& target);

}  // namespace sandglyph::player
