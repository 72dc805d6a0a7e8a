#include "platform/desktop.hpp"

#include "platform/console.hpp"
#include "platform/x11/drop_target.hpp"
#include "platform/x11/windows.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>
#include <utility>

namespace sandglyph::player {

namespace {

// Xlib gives its handler no pointer of ours.
std::function<void()> last_action;

/// Xlib does not let this handler return, and any destructor that used the display would only call it again.
[[noreturn]] int end_without_display(Display* /*display*/) {
    std::string message = "the display has gone";
    try {
        const std::function<void()> action = std::exchange(last_action, {});
        if (action) action();
    } catch (const std::exception& error) {
        message.append(", and ").append(error.what());
    }
    report(message);
    std::_Exit(EXIT_FAILURE);
}

}  // namespace

struct Desktop::Connection {
    DisplayHandle display = open_display();
    DropTarget drop_target{display.get()};
    std::vector<std::filesystem::path> dropped;
};

Desktop::Desktop() : connection_{std::make_unique<Connection>()} {
    const std::string name = XDisplayName(nullptr);
    // SFML asks about the window manager's window, which is gone if the manager has quit. By default, Xlib would exit
    // on that error.
    static const XErrorHandler fatal = XSetErrorHandler([](Display* display, XErrorEvent* error) {
        return error->error_code == BadWindow ? 0 : fatal(display, error);
    });
    XSetIOErrorHandler(end_without_display);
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

void Desktop::on_lost(std::function<void()> action) {
    last_action = std::move(action);
}

void Desktop::watch(sf::WindowHandle window) {
    XSelectInput(connection_->display.get(), window, ExposureMask);
    connection_->drop_target.stand_in_for(window);
    XSync(connection_->display.get(), False);
}

bool Desktop::was_exposed() {
    bool exposed = false;
    while (XPending(connection_->display.get()) > 0) {
        XEvent event;
        XNextEvent(connection_->display.get(), &event);
        exposed |= event.type == Expose;
        std::ranges::move(connection_->drop_target.handle(event), std::back_inserter(connection_->dropped));
    }
    return exposed;
}

std::vector<std::filesystem::path> Desktop::take_dropped_files() {
    return std::exchange(connection_->dropped, {});
}

}  // namespace sandglyph::player
