#include "platform/desktop.hpp"

#include "platform/console.hpp"
#include "platform/windows/win32.hpp"

#include <commctrl.h>
#include <shellapi.h>

#include <algorithm>
#include <utility>

namespace sandglyph::player {
namespace {

std::function<void()> last_action;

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

}  // namespace

struct Desktop::Connection {
    /// Hears a window's messages before SFML does.
    // NOLINTBEGIN(performance-no-int-to-ptr): Windows passes pointers as numbers
    static LRESULT CALLBACK overhear(HWND window, UINT message, WPARAM first, LPARAM second, UINT_PTR /*id*/,
                                     DWORD_PTR data) {
        auto& own = *reinterpret_cast<Connection*>(data);
        try {
            own.exposed |= message == WM_PAINT;
            if (message == WM_DROPFILES) own.dropped = files_in(reinterpret_cast<HDROP>(first));
            if (message == WM_ENDSESSION && first != FALSE && last_action) {
                const std::function<void()> action = std::exchange(last_action, {});
                action();
            }
        } catch (const std::exception& error) {
            report(error.what());
        }
        return DefSubclassProc(window, message, first, second);
    }
    // NOLINTEND(performance-no-int-to-ptr)

    bool exposed = false;
    std::vector<std::filesystem::path> dropped;
};

Desktop::Desktop() : connection_{std::make_unique<Connection>()} {}

Desktop::~Desktop() = default;

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): other systems need the object
float Desktop::text_scale() const {
    return std::clamp(static_cast<float>(GetDpiForSystem()) / USER_DEFAULT_SCREEN_DPI, 1.0F, 4.0F);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): other systems need the object
Size Desktop::size() const {
    return {GetSystemMetrics(SM_CXVIRTUALSCREEN), GetSystemMetrics(SM_CYVIRTUALSCREEN)};
}

void Desktop::on_lost(std::function<void()> action) {
    last_action = std::move(action);
}

void Desktop::watch(sf::WindowHandle window) {
    SetWindowSubclass(window, Connection::overhear, 0, reinterpret_cast<DWORD_PTR>(connection_.get()));
    DragAcceptFiles(window, TRUE);
    SendMessageW(window, WM_SETICON, ICON_BIG, reinterpret_cast<LPARAM>(program_icon(GetSystemMetrics(SM_CXICON))));
    SendMessageW(window, WM_SETICON, ICON_SMALL, reinterpret_cast<LPARAM>(program_icon(GetSystemMetrics(SM_CXSMICON))));
    if ((GetWindowLongPtrW(window, GWL_STYLE) & WS_THICKFRAME) != 0) fit_to_work_area(window);
}

bool Desktop::was_exposed() {
    return std::exchange(connection_->exposed, false);
}

std::vector<std::filesystem::path> Desktop::take_dropped_files() {
    return std::exchange(connection_->dropped, {});
}

}  // namespace sandglyph::player
