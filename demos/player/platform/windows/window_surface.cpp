#include "platform/windows/window_surface.hpp"

#include "base/limits.hpp"

#include <algorithm>
#include <bit>

namespace sandglyph::player {
namespace {

constexpr const wchar_t* window_class = L"SandglyphSurface";

bool is_popup(HWND window) {
    return (GetWindowLongPtrW(window, GWL_STYLE) & WS_POPUP) != 0;
}

bool is_wine() {
    static const bool found = GetProcAddress(GetModuleHandleW(L"ntdll.dll"), "wine_get_version") != nullptr;
    return found;
}

}  // namespace

WindowSurface::WindowSurface(DWORD style, Rect area, HWND parent, DWORD extended_style) {
    WNDCLASSW kind{};
    kind.lpfnWndProc = handle;
    kind.hInstance = GetModuleHandleW(nullptr);
    kind.hIcon = program_icon(SM_CXICON);
    kind.hCursor = LoadCursorW(nullptr, IDC_ARROW);  // NOLINT(performance-no-int-to-ptr): Windows' own constant
    kind.lpszClassName = window_class;
    RegisterClassW(&kind);

    resize({area.width(), area.height()});
    RECT frame{area.left, area.top, area.right, area.bottom};
    AdjustWindowRect(&frame, style, FALSE);
    const bool is_framed = (style & WS_CAPTION) != 0;
    window_ = CreateWindowExW(extended_style, window_class, L"Sandglyph", style, is_framed ? CW_USEDEFAULT : frame.left,
                              frame.top, frame.right - frame.left, frame.bottom - frame.top, parent, nullptr,
                              kind.hInstance, nullptr);
    if (window_ == nullptr) throw Error{"a window cannot be opened: " + last_error().message()};
    SetWindowLongPtrW(window_, GWLP_USERDATA, reinterpret_cast<LONG_PTR>(this));
    SetWindowPos(window_, nullptr, 0, 0, 0, 0,
                 SWP_SHOWWINDOW | SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_NOACTIVATE);
    if (parent == nullptr) SetForegroundWindow(window_);
}

WindowSurface::~WindowSurface() {
    DestroyWindow(window_);
}

void WindowSurface::resize(Size size) {
    detail::check_canvas(size);
    BITMAPINFO format{};
    format.bmiHeader.biSize = sizeof format.bmiHeader;
    format.bmiHeader.biWidth = size.width;
    format.bmiHeader.biHeight = -size.height;  // The sign puts the top row first.
    format.bmiHeader.biPlanes = 1;
    format.bmiHeader.biBitCount = 32;
    void* pixels = nullptr;
    source_.reset(CreateCompatibleDC(nullptr));
    bitmap_.reset(CreateDIBSection(nullptr, &format, DIB_RGB_COLORS, &pixels, nullptr, 0));
    if (!source_ || !bitmap_) throw std::bad_alloc{};
    SelectObject(source_.get(), bitmap_.get());
    pixels_ = static_cast<std::uint32_t*>(pixels);
    size_ = size;
}

void WindowSurface::show(const Picture& picture) {
    // Where a window has alpha, Windows wants it premultiplied, as a Picture's already is.
    const auto with_blue_first = [](Colour colour) {
        const auto pixel = std::bit_cast<std::uint32_t>(colour);
        return (pixel & 0xff00ff00U) | (pixel & 0xffU) << 16U | (pixel >> 16U & 0xffU);
    };
    for (const Rect part : picture.changed) {
        for (int y = part.top; y < part.bottom; ++y) {
            const std::ptrdiff_t start = std::ptrdiff_t{y} * picture.size.width + part.left;
            const Colour* const row = picture.pixels.data() + start;
            std::transform(row, row + part.width(), pixels_ + start, with_blue_first);
        }
    }
    if (is_wine() && GetAncestor(window_, GA_ROOT) != window_) return put_on_root();
    if (picture.changed.empty()) return;
    HDC target = GetDC(window_);
    for (const Rect part : picture.changed) put(target, part);
    ReleaseDC(window_, target);
    // Windows must have read the pixels before they change again.
    GdiFlush();
}

void WindowSurface::put(HDC target, Rect part) const {
    BitBlt(target, part.left, part.top, part.width(), part.height(), source_.get(), part.left, part.top, SRCCOPY);
}

void WindowSurface::put_on_root() const {
    HWND root = GetAncestor(window_, GA_ROOT);
    POINT corner{};
    MapWindowPoints(window_, root, &corner, 1);
    HDC target = GetDCEx(root, nullptr, DCX_CACHE);
    BitBlt(target, corner.x, corner.y, size_.width, size_.height, source_.get(), 0, 0, SRCCOPY);
    ReleaseDC(root, target);
}

LRESULT CALLBACK WindowSurface::handle(HWND window, UINT message, WPARAM first, LPARAM second) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): Windows keeps the pointer as a number
    const auto* surface = reinterpret_cast<const WindowSurface*>(GetWindowLongPtrW(window, GWLP_USERDATA));
    if (message == WM_PAINT && surface != nullptr) {
        PAINTSTRUCT paint{};
        surface->put(BeginPaint(window, &paint), {0, 0, surface->size_.width, surface->size_.height});
        EndPaint(window, &paint);
        return 0;
    }
    if (message == WM_SETCURSOR && is_popup(window)) {
        SetCursor(nullptr);
        return TRUE;
    }
    // Otherwise Windows would start a second screensaver over this one.
    if (message == WM_SYSCOMMAND && (first & 0xfff0U) == SC_SCREENSAVE && is_popup(window)) return 0;
    return DefWindowProcW(window, message, first, second);
}

}  // namespace sandglyph::player
