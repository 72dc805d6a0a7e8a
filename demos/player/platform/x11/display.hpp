#pragma once

#include "platform/surfaces.hpp"

#include <X11/Xlib.h>

// The calls on a display that take Xlib more than a line.
namespace sandglyph::player {

using DisplayHandle = std::unique_ptr<Display, decltype(&XCloseDisplay)>;

/// Throws Error if there is no display.
[[nodiscard]] DisplayHandle open_display();

/// Sets a property that holds one atom, window or number.
void set_property(Display* display, ::Window window, const char* name, Atom type, unsigned long value);

/// Returns where each monitor lies on the screen, the largest first. A monitor that only mirrors a part of another is
/// left out.
[[nodiscard]] std::vector<Rect> monitors_of(Display* display);

/// From now on, a key or a button that is pressed in any window sends a GenericEvent.
void watch_all_presses(Display* display);

/// Opens a black window over one monitor, in which the pointer is hidden. The window manager has no say in it.
[[nodiscard]] ::Window open_cover(Display* display, Rect monitor);
/// Opens an ordinary window, whose close button sends a ClientMessage event.
[[nodiscard]] ::Window open_plain_window(Display* display, const DisplayTarget& target);

}  // namespace sandglyph::player
