#include "support/player_window.hpp"

#include "support/drop.hpp"
#include "support/screen.hpp"

#include <chrono>
#include <sstream>
#include <stdexcept>
#include <thread>

namespace test {

using namespace std::chrono_literals;

bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + 30s;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(30ms);
    }
    return true;
}

PlayerWindow::PlayerWindow(const Words& arguments, const Folder& data_home, const std::string& working_folder)
    : PlayerWindow{Words{"env", "-C", working_folder, "XDG_DATA_HOME=" + data_home / ""} + player_command(arguments)} {}

PlayerWindow::PlayerWindow(const Words& command)
    : process_{Words{"env", "ALSOFT_DRIVERS=null", "SANDGLYPH_CONTROLS=" + report_} + command} {
    send({"mousemove", "1599", "999"});
}

std::string PlayerWindow::id() const {
    if (!process_.running()) throw std::runtime_error{"the player has ended: " + process_.wait().errors};
    const Words search{"xdotool", "search", "--onlyvisible", "--name", "^Sandglyph$"};
    std::string found;
    if (!eventually([&] { return !(found = Process{search}.wait().output).empty(); }))
        throw std::runtime_error{"the player shows no window"};
    return found.substr(0, found.find('\n'));
}

void PlayerWindow::click(sandglyph::Point at) const {
    move_pointer(at);
    send({"click", "1"});
}

void PlayerWindow::drag(sandglyph::Point from, sandglyph::Point to) const {
    move_pointer(from);
    send({"mousedown", "1"});
    move_pointer(to);
    send({"mouseup", "1"});
}

std::optional<PlayerWindow::Control> PlayerWindow::look_for(const std::string& name) const {
    // The player writes its first report unasked. That one must not pass for the answer.
    const auto await_report = [&] {
        if (!eventually([&] { return std::filesystem::exists(report_); }))
            throw std::runtime_error{"the player does not report its controls"};
    };
    await_report();
    std::filesystem::remove(report_);
    await_report();
    std::istringstream lines{read_text(report_)};
    Control control;
    auto& [box, clip, focused] = control;
    std::string found;
    while (lines >> box.left >> box.top >> box.right >> box.bottom >> clip.left >> clip.top >> clip.right >>
           clip.bottom >> focused) {
        std::getline(lines.ignore(), found);
        if (found == name || found.ends_with(": " + name)) return control;
    }
    return std::nullopt;
}

PlayerWindow::Control PlayerWindow::wait_for(const std::string& name) const {
    std::optional<Control> control;
    if (!eventually([&] { return (control = look_for(name)).has_value(); }))
        throw std::runtime_error{"the player shows no '" + name + "' among:\n" + read_text(report_)};
    return *control;
}

sandglyph::Point PlayerWindow::find(const std::string& control, double along) const {
    sandglyph::Point point;
    const bool in_view = eventually([&] {
        const auto [box, clip, focused] = wait_for(control);
        point = {box.left + static_cast<int>(box.width() * along), (box.top + box.bottom) / 2};
        if (point.y >= clip.top && point.y < clip.bottom) return true;
        // At its very edge, the wheel turns the page itself and not a list on it.
        move_pointer({clip.left + 1, (clip.top + clip.bottom) / 2});
        send({"click", point.y < clip.top ? "4" : "5"});
        return false;
    });
    if (!in_view) throw std::runtime_error{"'" + control + "' does not scroll into view"};
    return point;
}

void PlayerWindow::tab_to(const std::string& control) const {
    constexpr int max_controls = 200;
    for (int tabs = 0; tabs < max_controls; ++tabs) {
        if (wait_for(control).focused) return;
        press({"Tab"});
    }
    throw std::runtime_error{"Tab does not reach '" + control + "'"};
}

bool PlayerWindow::drop(const Words& uris, bool by_proxy) const {
    return drop_on(std::stoul(id()), uris, by_proxy);
}

Outcome PlayerWindow::quit() {
    press({"q"});
    if (!eventually([&] { return !process_.running(); })) throw std::runtime_error{"the player does not quit"};
    return process_.wait();
}

void PlayerWindow::send(const Words& command) const {
    const Outcome outcome = Process{Words{"xdotool", "windowfocus", id()} + command}.wait();
    if (outcome.status != 0) throw std::runtime_error{"xdotool failed: " + outcome.errors};
}

void PlayerWindow::press(const Words& keys) const {
    send(Words{"key"} + keys);
}

void PlayerWindow::move_pointer(sandglyph::Point to) const {
    send({"mousemove", "--window", id(), std::to_string(to.x), std::to_string(to.y)});
}

void PlayerWindow::resize(sandglyph::Size size) const {
    send({"windowmove", id(), "0", "0", "windowsize", id(), std::to_string(size.width), std::to_string(size.height)});
}

Image PlayerWindow::screenshot() const {
    return screenshot_of(std::stoul(id()));
}

}  // namespace test
