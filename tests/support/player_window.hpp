#pragma once

#include "support/process.hpp"

#include <functional>

namespace test {

/// Polls for up to half a minute, so that a slow machine only makes a test slow.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

/// The real player in its window, driven by xdotool.
class PlayerWindow {
public:
    /// The player keeps its data under `data_home`.
    PlayerWindow(const Words& arguments, const Folder& data_home, const std::string& working_folder = ".");
    /// Runs any command that opens a player's window.
    explicit PlayerWindow(const Words& command);

    /// Runs one xdotool command, with the keyboard's focus on the window.
    void send(const Words& command) const;
    void press(const Words& keys) const;
    void move_pointer(sandglyph::Point to) const;
    void resize(sandglyph::Size size) const;
    void click(sandglyph::Point at) const;
    void drag(sandglyph::Point from, sandglyph::Point to) const;

    // A control is named by its label, or by Form::Button::name. A tab is "Design tab", and a field is named by its
    // hint. In a group the name is "Size: 16:9", where the group may be left out. Each call waits until the control is
    // there.
    /// Scrolls a control into view, and returns the point that lies a fraction of the way along it.
    [[nodiscard]] sandglyph::Point find(const std::string& control, double along = 0.5) const;
    void click_on(const std::string& control, double along = 0.5) const { click(find(control, along)); }
    /// Presses Tab until a control has the focus.
    void tab_to(const std::string& control) const;
    /// Waits until the player has handled all the input so far, and returns whether it then shows a control.
    [[nodiscard]] bool has(const std::string& control) const { return look_for(control).has_value(); }

    /// Returns whether the window took the files. On X11 a proxy hears for it, where under Wine it hears by itself.
    [[nodiscard]] bool drop(const Words& uris, bool by_proxy = true) const;
    [[nodiscard]] Image screenshot() const;

    /// Presses Q, and waits for the end.
    Outcome quit();

    [[nodiscard]] Process& process() { return process_; }

private:
    struct Control {
        sandglyph::Rect box;
        sandglyph::Rect clip;
        bool focused = false;
    };

    /// Asks the player for its controls, as ui/window/control_report.hpp describes.
    [[nodiscard]] std::optional<Control> look_for(const std::string& name) const;
    [[nodiscard]] Control wait_for(const std::string& name) const;
    /// The window's id is looked up each time, since the full screen is a new window.
    [[nodiscard]] std::string id() const;

    Folder report_folder_;
    std::string report_ = report_folder_ / "controls.txt";
    mutable Process process_;
};

}  // namespace test
