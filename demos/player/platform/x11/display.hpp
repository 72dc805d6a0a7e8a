#pragma once

#include <sandglyph/error.hpp>

#include <X11/Xlib.h>

#include <memory>
#include <string>

namespace sandglyph::player {

using DisplayHandle = std::unique_ptr<Display, decltype(&XCloseDisplay)>;

/// Throws Error if there is no display.
[[nodiscard]] inline DisplayHandle open_display() {
    if (DisplayHandle display{XOpenDisplay(nullptr), XCloseDisplay}) return display;
    const std::string name = XDisplayName(nullptr);
    const std::string cause = name.empty() ? "DISPLAY is not set" : "DISPLAY '" + name + "' cannot be opened";
    throw Error{"no display: " + cause + " ('sandglyph render' needs none)"};
}

}  // namespace sandglyph::player
