#include "window/window.hpp"

#include "sfml_versions.hpp"

namespace player {

Window::Window(Desktop& desktop, sf::Vector2u size, bool full_screen)
    : desktop_{desktop}, windowed_size_{size}, full_screen_{full_screen} {
    open();
}

void Window::toggle_full_screen() {
    if (!full_screen_) {
        windowed_size_ = size();
        windowed_position_ = window_.getPosition();
    }
    full_screen_ = !full_screen_;
    open();
    if (!full_screen_ && windowed_position_) window_.setPosition(*windowed_position_);
}

std::optional<Input> Window::poll() {
    const std::optional<Input> input = sandglyph::detail::poll_input(window_);
    if (input && input->kind == Input::Kind::resized) fit_view();
    if (input) return input;
    return desktop_.uncovered() ? std::optional{Input{}} : std::nullopt;
}

void Window::open() {
    const sf::String title = "Sandglyph";
    if (full_screen_) {
        sandglyph::detail::open_full_screen(window_, title);
    } else {
        sandglyph::detail::open_window(window_, windowed_size_, title);
    }
    window_.setVerticalSyncEnabled(true);
    desktop_.watch(sandglyph::detail::native_handle(window_));
    fit_view();
}

void Window::fit_view() {
    const sf::Vector2f extent{size()};
    window_.setView(sf::View{extent / 2.0F, extent});
}

}  // namespace player
