#include "platform/desktop.hpp"

#include "platform/x11/windows.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

namespace sandglyph::player {

struct Desktop::Connection {
    DisplayHandle display = open_display();
};

Desktop::Desktop() : connection_{std::make_unique<Connection>()} {
    const std::string name = XDisplayName(nullptr);
    // SFML asks about the window manager's window, which is gone if the manager has quit. By default, Xlib would exit
    // on that error.
    static const XErrorHandler fatal = XSetErrorHandler([](Display* display, XErrorEvent* error) {
        return error->error_code == BadWindow ? 0 : fatal(display, error);
    });
    int unused = 0;
    if (XQueryExtension(connection_->display.get(), "GLX", &unused, &unused, &unused) == False) {
        throw Error{"the display '" + name + "' has no OpenGL (GLX)"};
    }
}

Desktop::~Desktop() = default;

float Desktop::text_scale() const {
    constexpr float plain_dpi = 96;
    const char* dpi = XGetDefault(connection_->display.get(), "Xft", "dpi");
    if (dpi != nullptr) return std::clamp(static_cast<float>(std::strtol(dpi, nullptr, 10)) / plain_dpi, 1.0F, 4.0F);
    // With no setting, the scale follows the largest monitor, and is 2 for a 4K one.
    const Rect monitor = monitors_of(connection_->display.get()).front();
    return std::clamp(static_cast<float>(std::min(monitor.width(), monitor.height())) / 1080, 1.0F, 4.0F);
}

Size Desktop::size() const {
    const Screen* screen = XDefaultScreenOfDisplay(connection_->display.get());
    return {screen->width, screen->height};
}

void Desktop::watch(sf::WindowHandle window) {
    XSelectInput(connection_->display.get(), window, ExposureMask);
    XSync(connection_->display.get(), False);
}

bool Desktop::was_exposed() {
    bool exposed = false;
    while (XPending(connection_->display.get()) > 0) {
        XEvent event;
        XNextEvent(connection_->display.get(), &event);
        exposed |= event.type == Expose;
    }
    return exposed;
}

}  // namespace sandglyph::player
