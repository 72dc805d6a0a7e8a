#include "platform/desktop.hpp"

#include "platform/console.hpp"
#include "platform/windows/win32.hpp"

#include <commctrl.h>
#include <shellapi.h>

#include <algorithm>

namespace sandglyph::player {
namespace {

std::vector<std::filesystem::path> files_in(HDROP drop) {
    std::vector<std::filesystem::path> files;
    const UINT count = DragQueryFileW(drop, UINT_MAX, nullptr, 0);
    for (UINT i = 0; i < count; ++i) {
        const UINT length = DragQueryFileW(drop, i, nullptr, 0);
        std::wstring name(length, L'\0');
        DragQueryFileW(drop, i, name.data(), length + 1);
        files.emplace_back(name);
    }
    DragFinish(drop);
    return files;
}

/// Windows would leave the bottom of a large window under the taskbar.
void fit_to_work_area(HWND window) {
    MONITORINFO monitor{.cbSize = sizeof monitor, .rcMonitor = {}, .rcWork = {}, .dwFlags = 0};
    GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTOPRIMARY), &monitor);
    const RECT work_area = monitor.rcWork;
    RECT frame{};
    GetWindowRect(window, &frame);
    const LONG width = std::min(frame.right - frame.left, work_area.right - work_area.left);
    const LONG height = std::min(frame.bottom - frame.top, work_area.bottom - work_area.top);
    MoveWindow(window, std::clamp(frame.left, work_area.left, work_area.right - width),
               std::clamp(frame.top, work_area.top, work_area.bottom - height), width, height, TRUE);
}

class WindowsDesktop final : public Desktop {
public:
    [[nodiscard]] float text_scale() const override {
        return std::clamp(static_cast<float>(GetDpiForSystem()) / USER_DEFAULT_SCREEN_DPI, 1.0F, 4.0F);
    }

    [[nodiscard]] Size size() const override {
        return {GetSystemMetrics(SM_CXVIRTUALSCREEN), GetSystemMetrics(SM_CYVIRTUALSCREEN)};
    }

    void watch(sf::WindowHandle window) override {
        SetWindowSubclass(window, overhear, 0, reinterpret_cast<DWORD_PTR>(this));
        DragAcceptFiles(window, TRUE);
        SendMessageW(window, WM_SETICON, ICON_BIG, reinterpret_cast<LPARAM>(program_icon(SM_CXICON)));
        SendMessageW(window, WM_SETICON, ICON_SMALL, reinterpret_cast<LPARAM>(program_icon(SM_CXSMICON)));
        if ((GetWindowLongPtrW(window, GWL_STYLE) & WS_THICKFRAME) != 0) fit_to_work_area(window);
    }

    [[nodiscard]] bool was_exposed() override { return std::exchange(exposed_, false); }

private:
    /// Hears a window's messages before SFML does.
    // NOLINTBEGIN(performance-no-int-to-ptr): Windows passes pointers as numbers
    static LRESULT CALLBACK overhear(HWND window, UINT message, WPARAM first, LPARAM second, UINT_PTR /*id*/,
                                     DWORD_PTR data) {
        auto& own = *reinterpret_cast<WindowsDesktop*>(data);
        try {
            own.exposed_ |= message == WM_PAINT;
            if (message == WM_DROPFILES) own.add_dropped(files_in(reinterpret_cast<HDROP>(first)));
            if (message == WM_ENDSESSION && first != FALSE && on_lost) {
                const std::function<void()> action = std::exchange(on_lost, {});
                action();
            }
        } catch (const std::exception& error) {
            report(error.what());
        }
        return DefSubclassProc(window, message, first, second);
    }
    // NOLINTEND(performance-no-int-to-ptr)

    bool exposed_ = false;
};

}  // namespace

std::unique_ptr<Desktop> open_desktop() {
    return std::make_unique<WindowsDesktop>();
}

}  // namespace sandglyph::player
