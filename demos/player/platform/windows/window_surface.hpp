#pragma once

#include "platform/windows/win32.hpp"

#include <sandglyph/picture.hpp>

#include <cstdint>

namespace sandglyph::player {

/// A window that shows pictures, with no OpenGL. It starts black.
class WindowSurface {
public:
    /// Opens a window of a style, such as WS_POPUP, whose inside is `area`. A popup hides the pointer.
    /// Throws Error if it cannot be opened.
    WindowSurface(DWORD style, Rect area, HWND parent = nullptr, DWORD extended_style = 0);
    ~WindowSurface();

    [[nodiscard]] HWND window() const { return window_; }
    [[nodiscard]] Size size() const { return size_; }
    /// Changes the size of the pictures that are shown, and not that of the window.
    void resize(Size size);
    /// Copies only what changed, so every picture must be passed in turn. Pictures must be of the surface's size.
    void show(const Picture& picture);

private:
    static LRESULT CALLBACK handle(HWND window, UINT message, WPARAM first, LPARAM second);
    void put(HDC target, Rect part) const;
    /// Debian's Wine 8 shows nothing that is drawn in a child of another program's window. So under Wine, all of the
    /// picture is drawn on the outermost window.
    void put_on_root() const;

    HWND window_ = nullptr;
    Size size_;
    std::unique_ptr<std::remove_pointer_t<HBITMAP>, decltype(&DeleteObject)> bitmap_{nullptr, DeleteObject};
    std::unique_ptr<std::remove_pointer_t<HDC>, decltype(&DeleteDC)> source_{nullptr, DeleteDC};
    std::uint32_t* pixels_ = nullptr;  ///< those of the bitmap
};

}  // namespace sandglyph::player
