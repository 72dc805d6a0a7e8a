#pragma once

#include "platform/x11/display.hpp"

#include <X11/extensions/XShm.h>

#include <array>
#include <vector>

namespace sandglyph::player {

/// An area of an X window that shows pictures, with no OpenGL. It starts black.
class WindowSurface {
public:
    /// Throws Error if the window's colours are of a kind that cannot be drawn.
    WindowSurface(Display* display, ::Window window, const XWindowAttributes& attributes, Rect area);
    WindowSurface(const WindowSurface&) = delete;
    WindowSurface& operator=(const WindowSurface&) = delete;
    ~WindowSurface();

    /// Copies only what changed, so every picture must be passed in turn. Pictures must be of the surface's size.
    void show(const Picture& picture);
    /// Shows the last picture again.
    void redraw() const;

private:
    bool share_memory(Visual* visual, unsigned depth);
    void put(Rect part) const;

    Display* display_;
    ::Window window_;
    Rect area_;
    std::array<int, 3> shifts_{};  ///< where red, green and blue lie in a pixel
    XShmSegmentInfo segment_{};
    std::vector<std::uint32_t> own_pixels_;  ///< empty while the pixels are shared with the server
    XImage* image_ = nullptr;
    GC context_ = nullptr;
};

}  // namespace sandglyph::player
