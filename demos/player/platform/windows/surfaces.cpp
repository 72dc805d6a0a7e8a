#include "platform/surfaces.hpp"

#include "app/show/wake_detector.hpp"
#include "platform/windows/window_surface.hpp"

#include <dwmapi.h>
#include <timeapi.h>

#include <algorithm>
#include <chrono>
#include <deque>

namespace sandglyph::player {
namespace {

using Kind = DisplayTarget::Kind;

Rect to_rect(RECT area) {
    return {area.left, area.top, area.right, area.bottom};
}

/// Lists the monitors, with the main one first.
std::vector<Rect> monitors() {
    std::vector<Rect> areas;
    const auto add = [](HMONITOR /*monitor*/, HDC /*context*/, RECT* area, LPARAM data) -> BOOL {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): Windows passes the pointer as a number
        auto& found = *reinterpret_cast<std::vector<Rect>*>(data);
        found.insert(area->left == 0 && area->top == 0 ? found.begin() : found.end(), to_rect(*area));
        return TRUE;
    };
    EnumDisplayMonitors(nullptr, nullptr, add, reinterpret_cast<LPARAM>(&areas));
    return areas;
}

Rect inside_of(HWND window) {
    RECT area{};
    GetClientRect(window, &area);
    return to_rect(area);
}

Point pointer() {
    POINT position{};
    GetCursorPos(&position);
    return {position.x, position.y};
}

/// Has every key reported to a window, whichever window has the focus.
void watch_all_keys(HWND window) {
    constexpr USHORT desktop_devices = 1;
    constexpr USHORT keyboards = 6;
    const RAWINPUTDEVICE device{desktop_devices, keyboards, RIDEV_INPUTSINK, window};
    RegisterRawInputDevices(&device, 1, sizeof device);
}

bool is_press(const MSG& message) {
    if (message.message == WM_INPUT) {
        RAWINPUT input{};
        UINT size = sizeof input;
        // NOLINTNEXTLINE(performance-no-int-to-ptr): Windows passes the handle as a number
        GetRawInputData(reinterpret_cast<HRAWINPUT>(message.lParam), RID_INPUT, &input, &size, sizeof input.header);
        return (input.data.keyboard.Flags & RI_KEY_BREAK) == 0;
    }
    const auto presses = {WM_KEYDOWN,     WM_SYSKEYDOWN,  WM_LBUTTONDOWN, WM_RBUTTONDOWN,
                          WM_MBUTTONDOWN, WM_XBUTTONDOWN, WM_MOUSEWHEEL};
    return std::ranges::count(presses, static_cast<int>(message.message)) > 0;
}

/// With an empty region to blur, the desktop shows through wherever the window's pixels are clear.
void make_transparent(HWND window) {
    const DWM_BLURBEHIND blur{DWM_BB_ENABLE | DWM_BB_BLURREGION, TRUE, CreateRectRgn(0, 0, -1, -1), FALSE};
    DwmEnableBlurBehindWindow(window, &blur);
    DeleteObject(blur.hRgnBlur);
}

/// Windows wakes a thread only every 16 ms, unless it is asked for more, which costs power.
void sleep_until_message(Seconds longest) {
    const auto length = static_cast<DWORD>(std::chrono::ceil<std::chrono::milliseconds>(std::max(longest, {})).count());
    const bool is_one_frame = length < 50;
    if (is_one_frame) timeBeginPeriod(1);
    MsgWaitForMultipleObjectsEx(0, nullptr, length, QS_ALLINPUT, MWMO_INPUTAVAILABLE);
    if (is_one_frame) timeEndPeriod(1);
}

class WindowsSurfaces final : public Surfaces {
public:
    explicit WindowsSurfaces(const DisplayTarget& target) : kind_{target.kind} {
        if (kind_ == Kind::root) throw Error{"--root needs X11"};
        if (kind_ == Kind::given_window) {
            // NOLINTNEXTLINE(performance-no-int-to-ptr): a window's handle has only 32 bits that count
            host_ = static_cast<HWND>(LongToHandle(static_cast<LONG>(target.window)));
            if (IsWindow(host_) == 0) throw Error{"there is no window with the id " + std::to_string(target.window)};
            // On a scaled monitor, a child must count pixels as its host does.
            SetThreadDpiAwarenessContext(GetWindowDpiAwarenessContext(host_));
            surfaces_.emplace_back(WS_CHILD, Rect{0, 0, 1, 1}, host_);
        } else if (kind_ == Kind::own_window) {
            if (target.full_screen) {
                surfaces_.emplace_back(WS_POPUP, monitors().at(0));
            } else {
                surfaces_.emplace_back(WS_OVERLAPPEDWINDOW, Rect{0, 0, target.size.width, target.size.height});
            }
            if (target.transparent) make_transparent(surfaces_.front().window());
        }
        update_layout();
    }

    [[nodiscard]] Event wait(Seconds longest) override {
        sleep_until_message(longest);
        for (MSG message; PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE) != 0; DispatchMessageW(&message)) {
            if (ends_show(message)) return Event::ended;
        }
        const auto is_closed = [](const WindowSurface& surface) { return IsWindow(surface.window()) == 0; };
        if (std::ranges::any_of(surfaces_, is_closed)) return Event::ended;
        // A new layout is handled before any movement, since Windows itself moves the pointer off a monitor that has
        // gone.
        if (update_layout()) return Event::rearranged;
        return kind_ == Kind::monitors && wake_detector_.moved(pointer(), age()) ? Event::ended : Event::none;
    }

    [[nodiscard]] std::vector<Size> sizes() const override {
        std::vector<Size> sizes(surfaces_.size());
        std::ranges::transform(surfaces_, sizes.begin(), &WindowSurface::size);
        return sizes;
    }

    void show(std::size_t surface, const Picture& picture) override { surfaces_.at(surface).show(picture); }

private:
    [[nodiscard]] Seconds age() const { return std::chrono::steady_clock::now() - opened_; }

    [[nodiscard]] bool ends_show(const MSG& message) const {
        if (kind_ == Kind::monitors) return is_press(message) && app::WakeDetector::pressed(age());
        return kind_ == Kind::own_window && message.message == WM_KEYDOWN &&
               (message.wParam == VK_ESCAPE || message.wParam == 'Q');
    }

    /// Returns whether the layout has changed. A minimised window keeps its size.
    bool update_layout() {
        const std::vector<Rect> areas = kind_ == Kind::monitors
                                            ? monitors()
                                            : std::vector{inside_of(host_ != nullptr ? host_ : surfaces_[0].window())};
        if (areas.empty() || areas.front().empty() || areas == areas_) return false;
        areas_ = areas;
        if (kind_ != Kind::monitors) {
            surfaces_[0].resize({areas[0].width(), areas[0].height()});
            if (host_ != nullptr) MoveWindow(surfaces_[0].window(), 0, 0, areas[0].width(), areas[0].height(), TRUE);
            return true;
        }
        surfaces_.clear();
        for (const Rect area : areas_)
            surfaces_.emplace_back(WS_POPUP, area, nullptr, WS_EX_TOPMOST | WS_EX_TOOLWINDOW);
        watch_all_keys(surfaces_[0].window());
        opened_ = std::chrono::steady_clock::now();
        wake_detector_ = app::WakeDetector{pointer()};
        return true;
    }

    Kind kind_;
    HWND host_ = nullptr;  ///< the window that was given
    std::vector<Rect> areas_;
    std::deque<WindowSurface> surfaces_;
    std::chrono::steady_clock::time_point opened_;
    app::WakeDetector wake_detector_{{}};
};

}  // namespace

std::unique_ptr<Surfaces> open_surfaces(const DisplayTarget& target) {
    return std::make_unique<WindowsSurfaces>(target);
}

}  // namespace sandglyph::player
