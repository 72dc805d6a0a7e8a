#pragma once

#include "platform/desktop.hpp"
#include "platform/input_method.hpp"

#include <SFML/Graphics/RenderWindow.hpp>

#include <optional>
#include <set>

namespace sandglyph::player {

/// The player's window, whose view is always one unit to a pixel.
class Window {
public:
    Window(Desktop& desktop, Size size, bool full_screen);

    [[nodiscard]] sf::RenderWindow& target() { return window_; }
    [[nodiscard]] Size size() const;
    [[nodiscard]] bool full_screen() const { return full_screen_; }

    void toggle_full_screen();
    /// Says whether a text field has the focus, in which case keys go to any input method first.
    void set_typing(bool typing) { input_method_->set_typing(typing); }
    [[nodiscard]] std::optional<Input> poll();
    [[nodiscard]] std::vector<std::filesystem::path> take_dropped_files() { return desktop_.take_dropped_files(); }

private:
    void open();
    void fit_view();

    Desktop& desktop_;
    sf::RenderWindow window_;
    std::unique_ptr<InputMethod> input_method_ = open_input_method();
    Size windowed_size_;
    std::optional<sf::Vector2i> windowed_position_;
    bool full_screen_;
    std::set<Key> keys_down_;
    bool keys_may_be_stale_ = false;
};

}  // namespace sandglyph::player
