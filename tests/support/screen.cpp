#include "support/screen.hpp"

#include "platform/x11/display.hpp"

#include <X11/Xutil.h>

#include <sstream>

namespace test {

Image screenshot_of(unsigned long window) {
    const player::DisplayHandle display = player::open_display();
    XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
    XWindowAttributes attributes{};
    if (XGetWindowAttributes(display.get(), window, &attributes) == 0) return Image{};
    XImage* shot = XGetImage(display.get(), window, 0, 0, static_cast<unsigned>(attributes.width),
                             static_cast<unsigned>(attributes.height), AllPlanes, ZPixmap);
    if (shot == nullptr) return Image{};
    Image image{{0, 0, attributes.width, attributes.height}};
    sandglyph::detail::for_each_point(image.bounds(), [&](sandglyph::Point point) {
        const unsigned long pixel = XGetPixel(shot, point.x, point.y);
        image[point] = {static_cast<std::uint8_t>(pixel >> 16U), static_cast<std::uint8_t>(pixel >> 8U),
                        static_cast<std::uint8_t>(pixel)};
    });
    XDestroyImage(shot);
    return image;
}

Image screenshot_of_screen() {
    return screenshot_of(XDefaultRootWindow(player::open_display().get()));
}

HostWindow::HostWindow(sandglyph::Rect area) : connection_{player::open_display()} {
    auto* display = static_cast<Display*>(connection_.get());
    const Window window =
        XCreateSimpleWindow(display, XDefaultRootWindow(display), area.left, area.top,
                            static_cast<unsigned>(area.width()), static_cast<unsigned>(area.height()), 0, 0, 0);
    XMapWindow(display, window);
    XSync(display, False);
    std::ostringstream id;
    id << std::showbase << std::hex << window;
    id_ = id.str();
}

}  // namespace test
