#include "platform/x11/display.hpp"

#include "base/rects.hpp"

#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <X11/extensions/XInput2.h>
#include <X11/extensions/Xrandr.h>

#include <algorithm>
#include <array>
#include <span>

namespace sandglyph::player {
namespace {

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
    Atom close = XInternAtom(display, "WM_DELETE_WINDOW", False);
    XSetWMProtocols(display, window, &close, 1);
    return window;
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

DisplayHandle open_display() {
    if (DisplayHandle display{XOpenDisplay(nullptr), XCloseDisplay}) return display;
    const std::string name = XDisplayName(nullptr);
    const std::string cause = name.empty() ? "DISPLAY is not set" : "DISPLAY '" + name + "' cannot be opened";
    throw Error{"no display: " + cause + " ('sandglyph render' needs none)"};
}

void set_property(Display* display, ::Window window, const char* name, Atom type, unsigned long value) {
    XChangeProperty(display, window, XInternAtom(display, name, False), type, 32, PropModeReplace,
                    reinterpret_cast<unsigned char*>(&value), 1);
}

std::vector<Rect> monitors_of(Display* display) {
    const ::Window root = XDefaultRootWindow(display);
    std::vector<Rect> monitors;
    if (int count = 0, unused = 0; XRRQueryExtension(display, &unused, &unused) != False) {
        const std::unique_ptr<XRRMonitorInfo, decltype(&XRRFreeMonitors)> found{
            XRRGetMonitors(display, root, True, &count), XRRFreeMonitors};
        for (const XRRMonitorInfo& one : std::span{found.get(), static_cast<std::size_t>(std::max(count, 0))})
            monitors.emplace_back(one.x, one.y, one.x + one.width, one.y + one.height);
    }
    std::ranges::stable_sort(monitors, std::greater{}, detail::area_of);
    std::vector<Rect> distinct;
    for (const Rect monitor : monitors) {
        const auto holds_it = [&](Rect other) { return detail::encloses(other, monitor); };
        if (!monitor.empty() && std::ranges::none_of(distinct, holds_it)) distinct.push_back(monitor);
    }
    if (!distinct.empty()) return distinct;
    XWindowAttributes screen{};
    XGetWindowAttributes(display, root, &screen);
    return {{0, 0, screen.width, screen.height}};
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
        display, target.full_screen ? monitors_of(display).front() : detail::rect_of(target.size), target.transparent);
    if (target.full_screen)
        set_property(display, window, "_NET_WM_STATE", XA_ATOM,
                     XInternAtom(display, "_NET_WM_STATE_FULLSCREEN", False));
    XMapWindow(display, window);
    return window;
}

}  // namespace sandglyph::player
