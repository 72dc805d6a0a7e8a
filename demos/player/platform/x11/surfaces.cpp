#include "platform/surfaces.hpp"

#include "app/show/wake_detector.hpp"
#include "base/limits.hpp"
#include "base/rects.hpp"
#include "platform/x11/display.hpp"
#include "platform/x11/window_surface.hpp"

#include <X11/keysym.h>
#include <poll.h>

#include <algorithm>
#include <chrono>
#include <deque>

namespace sandglyph::player {
namespace {

using Kind = DisplayTarget::Kind;

class X11Surfaces final : public Surfaces {
public:
    explicit X11Surfaces(const DisplayTarget& target) : kind_{target.kind}, window_{target.window} {
        // Errors are ignored, since another program's window can go at any moment. An event then says so.
        XSetErrorHandler([](Display* /*display*/, XErrorEvent* /*error*/) { return 0; });
        if (kind_ == Kind::own_window) window_ = open_plain_window(display(), target);
        if (on_monitors()) window_ = XDefaultRootWindow(display());
        // A change of the monitors configures the root window.
        if (kind_ != Kind::own_window) XSelectInput(display(), window_, StructureNotifyMask | ExposureMask);
        if (kind_ == Kind::monitors) {
            watch_all_presses(display());
            key_catcher_ = open_plain_window(display(), {.full_screen = true});
        }
        if (update_layout() == Event::ended) throw Error{"there is no window with the id " + std::to_string(window_)};
    }

    ~X11Surfaces() override {
        if (kind_ == Kind::root) XClearWindow(display(), window_);
    }

    [[nodiscard]] Event wait(Seconds longest) override {
        if (XPending(display()) == 0) {
            pollfd socket{XConnectionNumber(display()), POLLIN, 0};
            ::poll(&socket, 1,
                   static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(std::max(longest, {})).count()));
        }
        bool configured = false;
        bool exposed = false;
        bool woken = false;
        for (XEvent event; XPending(display()) > 0;) {
            XNextEvent(display(), &event);
            if (ends_show(event)) return Event::ended;
            if (kind_ == Kind::monitors && event.type == MotionNotify)
                woken |= wake_detector_.moved({event.xmotion.x_root, event.xmotion.y_root}, age());
            configured |= event.type == ConfigureNotify;
            exposed |= event.type == Expose;
            if (event.type == MapNotify && event.xmap.window == key_catcher_) {
                for (const ::Window cover : covers_) XRaiseWindow(display(), cover);
            }
        }
        // A new layout is handled before any movement, since the server itself moves the pointer off a monitor that has
        // gone.
        const Event outcome = configured ? update_layout() : Event::none;
        if (outcome != Event::none) return outcome;
        // The pointer is polled too, since it may be over a window that has come up above the covers.
        if (woken || (kind_ == Kind::monitors && wake_detector_.moved(pointer(), age()))) return Event::ended;
        if (exposed) std::ranges::for_each(surfaces_, &WindowSurface::redraw);
        return outcome;
    }

    [[nodiscard]] std::vector<Size> sizes() const override {
        std::vector<Size> sizes(areas_.size());
        std::ranges::transform(areas_, sizes.begin(), detail::size_of);
        return sizes;
    }

    void show(std::size_t surface, const Picture& picture) override { surfaces_.at(surface).show(picture); }

private:
    [[nodiscard]] Display* display() const { return display_.get(); }
    [[nodiscard]] bool on_monitors() const { return kind_ == Kind::monitors || kind_ == Kind::root; }
    [[nodiscard]] Seconds age() const { return std::chrono::steady_clock::now() - opened_; }

    bool ends_show(XEvent& event) {
        if (event.type == ClientMessage) return kind_ == Kind::monitors || kind_ == Kind::own_window;
        if (event.type == DestroyNotify) return event.xdestroywindow.window == window_;
        if (kind_ == Kind::own_window && event.type == KeyPress) {
            const KeySym key = XLookupKeysym(&event.xkey, 0);
            return key == XK_Escape || key == XK_q;
        }
        if (kind_ != Kind::monitors) return false;
        return (event.type == KeyPress || event.type == GenericEvent || event.type == ButtonPress) &&
               app::WakeDetector::pressed(age());
    }

    Event update_layout() {
        XWindowAttributes attributes{};
        if (XGetWindowAttributes(display(), window_, &attributes) == 0) return Event::ended;
        std::vector<Rect> areas{{0, 0, attributes.width, attributes.height}};
        if (on_monitors()) areas = monitors_of(display());
        if (areas == areas_) return Event::none;
        areas_ = areas;

        surfaces_.clear();
        for (const ::Window cover : covers_) XDestroyWindow(display(), cover);
        covers_.clear();
        for (const Rect area : areas_) {
            detail::check_canvas({area.width(), area.height()});
            if (kind_ == Kind::monitors) {
                covers_.push_back(open_cover(display(), area));
                surfaces_.emplace_back(display(), covers_.back(), attributes, Rect{0, 0, area.width(), area.height()});
            } else {
                surfaces_.emplace_back(display(), window_, attributes, area);
            }
        }
        opened_ = std::chrono::steady_clock::now();
        wake_detector_ = app::WakeDetector{pointer()};
        return Event::rearranged;
    }

    [[nodiscard]] Point pointer() const {
        Point position;
        ::Window window = 0;
        int inside = 0;
        unsigned buttons = 0;
        XQueryPointer(display(), window_, &window, &window, &position.x, &position.y, &inside, &inside, &buttons);
        return position;
    }

    DisplayHandle display_ = open_display();
    Kind kind_;
    ::Window window_;  ///< the window that is drawn on, or covered
    std::vector<Rect> areas_;
    std::vector<::Window> covers_;
    std::deque<WindowSurface> surfaces_;
    /// This window lies under the covers and takes the focus, which they cannot, so that the waking key is typed into
    /// no other program.
    ::Window key_catcher_ = 0;
    std::chrono::steady_clock::time_point opened_;
    app::WakeDetector wake_detector_{{}};
};

}  // namespace

std::unique_ptr<Surfaces> open_surfaces(const DisplayTarget& target) {
    return std::make_unique<X11Surfaces>(target);
}

}  // namespace sandglyph::player
