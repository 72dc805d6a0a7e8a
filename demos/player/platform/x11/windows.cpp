#include "platform/x11/windows.hpp"

#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <X11/extensions/XInput2.h>
#include <X11/extensions/Xrandr.h>

#include <algorithm>
#include <array>
#include <span>

namespace sandglyph::player {
namespace {

Atom atom(Display* display, const char* name) {
    return XInternAtom(display, name, False);
}

::Window create_window(Display* display, Rect area, bool with_alpha) {
    const ::Window root = XDefaultRootWindow(display);
    XVisualInfo visual_info{};
    if (!with_alpha || XMatchVisualInfo(display, XDefaultScreen(display), 32, TrueColor, &visual_info) == 0) {
        visual_info.visual = XDefaultVisual(display, XDefaultScreen(display));
        visual_info.depth = XDefaultDepth(display, XDefaultScreen(display));
    }
    XSetWindowAttributes attributes{};
    attributes.colormap =
        visual_info.depth == 32 ? XCreateColormap(display, root, visual_info.visual, AllocNone) : CopyFromParent;
    attributes.event_mask = ExposureMask | StructureNotifyMask | KeyPressMask | ButtonPressMask | PointerMotionMask;
    const ::Window window =
        XCreateWindow(display, root, area.left, area.top, static_cast<unsigned>(area.width()),
                      static_cast<unsigned>(area.height()), 0, visual_info.depth, InputOutput, visual_info.visual,
                      CWBackPixel | CWBorderPixel | CWColormap | CWEventMask, &attributes);
    XStoreName(display, window, "Sandglyph");
    std::string name = "sandglyph";
    XClassHint kind{name.data(), name.data()};
    XSetClassHint(display, window, &kind);
    XWMHints hints{};
    hints.flags = InputHint;
    hints.input = True;
    XSetWMHints(display, window, &hints);
    Atom close = atom(display, "WM_DELETE_WINDOW");
    XSetWMProtocols(display, window, &close, 1);
    return window;
}

void ask_for_state(Display* display, ::Window window, const char* name) {
    const Atom state = atom(display, name);
    XChangeProperty(display, window, atom(display, "_NET_WM_STATE"), XA_ATOM, 32, PropModeAppend,
                    reinterpret_cast<const unsigned char*>(&state), 1);
}

void hide_pointer(Display* display, ::Window window) {
    const char no_bits = 0;
    const Pixmap blank = XCreateBitmapFromData(display, window, &no_bits, 1, 1);
    XColor black{};
    const Cursor cursor = XCreatePixmapCursor(display, blank, blank, &black, &black, 0, 0);
    XDefineCursor(display, window, cursor);
    XFreeCursor(display, cursor);
    XFreePixmap(display, blank);
}

}  // namespace

std::vector<Rect> monitors_of(Display* display) {
    const ::Window root = XDefaultRootWindow(display);
    std::vector<Rect> monitors;
    if (int count = 0, unused = 0; XRRQueryExtension(display, &unused, &unused) != False) {
        const std::unique_ptr<XRRMonitorInfo, decltype(&XRRFreeMonitors)> found{
            XRRGetMonitors(display, root, True, &count), XRRFreeMonitors};
        for (const XRRMonitorInfo& one : std::span{found.get(), static_cast<std::size_t>(std::max(count, 0))})
            monitors.push_back({one.x, one.y, one.x + one.width, one.y + one.height});
    }
    std::ranges::stable_sort(monitors, std::greater{},
                             [](Rect area) { return std::int64_t{area.width()} * area.height(); });
    std::vector<Rect> distinct;
    for (const Rect monitor : monitors) {
        const auto holds_it = [&](Rect other) {
            return other.left <= monitor.left && other.top <= monitor.top && other.right >= monitor.right &&
                   other.bottom >= monitor.bottom;
        };
        if (!monitor.empty() && std::ranges::none_of(distinct, holds_it)) distinct.push_back(monitor);
    }
    if (!distinct.empty()) return distinct;
    XWindowAttributes screen{};
    XGetWindowAttributes(display, root, &screen);
    return {{0, 0, screen.width, screen.height}};
}

void watch_monitors(Display* display) {
    XSelectInput(display, XDefaultRootWindow(display), StructureNotifyMask | ExposureMask);
}

// A grab would hear the presses too, but would keep a screen locker from starting.
void watch_all_presses(Display* display) {
    int major = 2;
    int minor = 2;
    if (XIQueryVersion(display, &major, &minor) != Success) return;
    std::array<unsigned char, XIMaskLen(XI_RawButtonPress)> bits{};
    XISetMask(bits.data(), XI_RawKeyPress);
    XISetMask(bits.data(), XI_RawButtonPress);
    XIEventMask mask{XIAllMasterDevices, bits.size(), bits.data()};
    XISelectEvents(display, XDefaultRootWindow(display), &mask, 1);
}

// The cover bypasses the window manager, since some, such as Sway, would put every cover on one monitor.
::Window open_cover(Display* display, Rect monitor) {
    const ::Window window = create_window(display, monitor, false);
    XSetWindowAttributes attributes{};
    attributes.override_redirect = True;
    XChangeWindowAttributes(display, window, CWOverrideRedirect, &attributes);
    hide_pointer(display, window);
    XMapRaised(display, window);
    return window;
}

::Window open_plain_window(Display* display, const DisplayTarget& target) {
    const ::Window window = create_window(
        display, target.full_screen ? monitors_of(display).front() : Rect{0, 0, target.size.width, target.size.height},
        target.transparent);
    if (target.full_screen) ask_for_state(display, window, "_NET_WM_STATE_FULLSCREEN");
    XMapWindow(display, window);
    return window;
}

}  // namespace sandglyph::player
