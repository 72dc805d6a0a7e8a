#include "platform/desktop.hpp"

#include "platform/console.hpp"
#include "platform/x11/display.hpp"
#include "platform/x11/drop_target.hpp"

#include <algorithm>
#include <cstdlib>

namespace sandglyph::player {

namespace {

/// Xlib does not let this handler return, and any destructor that used the display would only call it again.
[[noreturn]] int end_without_display(Display* /*display*/) {
    std::string message = "the display has gone";
    try {
        const std::function<void()> action = std::exchange(Desktop::on_lost, {});
        if (action) action();
    } catch (const std::exception& error) {
        message.append(", and ").append(error.what());
    }
    report(message);
    std::_Exit(EXIT_FAILURE);
}

class X11Desktop final : public Desktop {
public:
    X11Desktop() {
        // SFML asks about the window manager's window, which is gone if the manager has quit. By default, Xlib would
        // exit on that error.
        static const XErrorHandler fatal = XSetErrorHandler([](Display* display, XErrorEvent* error) {
            return error->error_code == BadWindow ? 0 : fatal(display, error);
        });
        XSetIOErrorHandler(end_without_display);
        if (int unused = 0; XQueryExtension(display_.get(), "GLX", &unused, &unused, &unused) == False)
            throw Error{"the display '" + std::string{XDisplayName(nullptr)} + "' has no OpenGL (GLX)"};
    }

    [[nodiscard]] float text_scale() const override {
        constexpr float plain_dpi = 96;
        const char* dpi = XGetDefault(display_.get(), "Xft", "dpi");
        if (dpi != nullptr)
            return std::clamp(static_cast<float>(std::strtol(dpi, nullptr, 10)) / plain_dpi, 1.0F, 4.0F);
        // With no setting, the scale follows the largest monitor, and is 2 for a 4K one.
        const Rect monitor = monitors_of(display_.get()).front();
        return std::clamp(static_cast<float>(std::min(monitor.width(), monitor.height())) / 1080, 1.0F, 4.0F);
    }

    [[nodiscard]] Size size() const override {
        const Screen* screen = XDefaultScreenOfDisplay(display_.get());
        return {screen->width, screen->height};
    }

    void watch(sf::WindowHandle window) override {
        XSelectInput(display_.get(), window, ExposureMask);
        drop_target_.stand_in_for(window);
        XSync(display_.get(), False);
    }

    [[nodiscard]] bool was_exposed() override {
        bool exposed = false;
        for (XEvent event; XPending(display_.get()) > 0;) {
            XNextEvent(display_.get(), &event);
            exposed |= event.type == Expose;
            add_dropped(drop_target_.handle(event));
        }
        return exposed;
    }

private:
    DisplayHandle display_ = open_display();
    DropTarget drop_target_{display_.get()};
};

}  // namespace

std::unique_ptr<Desktop> open_desktop() {
    return std::make_unique<X11Desktop>();
}

}  // namespace sandglyph::player
