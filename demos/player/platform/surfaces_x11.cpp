#include "platform/surfaces.hpp"

#include "base/limits.hpp"
#include "platform/pane_x11.hpp"
#include "platform/stirring.hpp"
#include "platform/windows_x11.hpp"

#include <X11/keysym.h>
#include <poll.h>

#include <algorithm>
#include <chrono>
#include <deque>
#include <utility>

namespace player {

using namespace sandglyph;
using Kind = Venue::Kind;

class Surfaces::Connection {
public:
    explicit Connection(const Venue& venue) : kind_{venue.kind}, window_{venue.window} {
        // Another program's window can go at any moment. An event then says so.
        XSetErrorHandler([](Display* /*display*/, XErrorEvent* /*error*/) { return 0; });
        if (kind_ == Kind::own_window) window_ = open_plain_window(display(), venue);
        if (kind_ == Kind::given_window) XSelectInput(display(), window_, StructureNotifyMask | ExposureMask);
        if (on_monitors()) {
            window_ = XDefaultRootWindow(display());
            watch_monitors(display());
        }
        if (kind_ == Kind::monitors) {
            watch_all_presses(display());
            key_catcher_ = open_plain_window(display(), {.full_screen = true});
        }
        if (rearrange() == News::ended) throw Error{"there is no window with the id " + std::to_string(window_)};
    }

    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;
    ~Connection() {
        if (kind_ == Kind::root) XClearWindow(display(), window_);
    }

    News wait(Seconds longest) {
        if (XPending(display()) == 0) {
            pollfd socket{XConnectionNumber(display()), POLLIN, 0};
            ::poll(&socket, 1,
                   static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(std::max(longest, {})).count()));
        }
        bool configured = false;
        bool exposed = false;
        bool stirred = false;
        for (XEvent event; XPending(display()) > 0;) {
            XNextEvent(display(), &event);
            if (ends_show(event)) return News::ended;
            if (kind_ == Kind::monitors && event.type == MotionNotify)
                stirred |= stirring_.moved({event.xmotion.x_root, event.xmotion.y_root}, age());
            configured |= event.type == ConfigureNotify;
            exposed |= event.type == Expose;
            if (event.type == MapNotify && event.xmap.window == key_catcher_) {
                for (const ::Window cover : covers_) XRaiseWindow(display(), cover);
            }
        }
        // The server itself moves the pointer off a monitor that has gone.
        const News news = configured ? rearrange() : News::none;
        if (news != News::none) return news;
        // The pointer may be over a window that has come up above the covers.
        if (stirred || (kind_ == Kind::monitors && stirring_.moved(pointer(), age()))) return News::ended;
        if (exposed) std::ranges::for_each(panes_, &Pane::repair);
        return news;
    }

    [[nodiscard]] std::deque<Pane>& panes() { return panes_; }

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
               Stirring::pressed(age());
    }

    News rearrange() {
        XWindowAttributes attributes{};
        if (XGetWindowAttributes(display(), window_, &attributes) == 0) return News::ended;
        std::vector<Rect> areas{{0, 0, attributes.width, attributes.height}};
        if (on_monitors()) areas = monitors_of(display());
        if (std::exchange(areas_, areas) == areas) return News::none;

        panes_.clear();
        for (const ::Window cover : std::exchange(covers_, {})) XDestroyWindow(display(), cover);
        for (const Rect area : areas_) {
            detail::check_canvas({area.width(), area.height()});
            if (kind_ == Kind::monitors) {
                covers_.push_back(open_cover(display(), area));
                panes_.emplace_back(display(), covers_.back(), attributes, Rect{0, 0, area.width(), area.height()});
            } else {
                panes_.emplace_back(display(), window_, attributes, area);
            }
        }
        opened_ = std::chrono::steady_clock::now();
        stirring_ = Stirring{pointer()};
        return News::rearranged;
    }

    [[nodiscard]] Point pointer() const {
        Point place;
        ::Window window = 0;
        int inside = 0;
        unsigned buttons = 0;
        XQueryPointer(display(), window_, &window, &window, &place.x, &place.y, &inside, &inside, &buttons);
        return place;
    }

    DisplayHandle display_ = open_display();
    Kind kind_;
    ::Window window_;  ///< the one that is drawn on, or covered
    std::vector<Rect> areas_;
    std::vector<::Window> covers_;
    std::deque<Pane> panes_;
    /// It lies under the covers and takes the focus, which they cannot, so that the waking key is typed into nothing.
    ::Window key_catcher_ = 0;
    std::chrono::steady_clock::time_point opened_;
    Stirring stirring_{{}};
};

Surfaces::Surfaces(const Venue& venue) : connection_{std::make_unique<Connection>(venue)} {}

Surfaces::~Surfaces() = default;

std::vector<Size> Surfaces::sizes() const {
    std::vector<Size> sizes(connection_->panes().size());
    std::ranges::transform(connection_->panes(), sizes.begin(), &Pane::size);
    return sizes;
}

void Surfaces::show(std::size_t surface, const Picture& picture) {
    connection_->panes().at(surface).show(picture);
}

Surfaces::News Surfaces::wait(Seconds longest) {
    return connection_->wait(longest);
}

}  // namespace player
