#include "ui/window/window.hpp"

#include "ui/window/sfml_window.hpp"

#include <algorithm>

namespace sandglyph::player {

Window::Window(Desktop& desktop, Size size, bool full_screen)
    : desktop_{desktop}, windowed_size_{size}, full_screen_{full_screen} {
    open();
}

Size Window::size() const {
    return window_.getSize();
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
    std::optional<Input> input = poll_input(window_);
    if (!input) {
        if (const auto typed = input_method_->poll()) return typed;
        // A key that was let go while no window of ours had the focus sent no event.
        if (keys_may_be_stale_) std::erase_if(keys_down_, [](Key key) { return !sf::Keyboard::isKeyPressed(key); });
        keys_may_be_stale_ &= !keys_down_.empty();
        return desktop_.was_exposed() ? std::optional{Input{}} : std::nullopt;
    }
    if (input_method_->takes(*input)) return Input{};
    switch (input->kind) {
        case Input::Kind::resized: fit_view(); break;
        case Input::Kind::key_down: input->repeat = !keys_down_.insert(input->key).second; break;
        case Input::Kind::key_up: keys_down_.erase(input->key); break;
        case Input::Kind::focus_lost: keys_may_be_stale_ = true; break;
        default: break;
    }
    return input;
}

void Window::open() {
    const sf::String title = "Sandglyph";
    if (full_screen_) {
        open_full_screen(window_, title);
    } else {
        open_window(window_, sf::Vector2u{sf::Vector2i{windowed_size_.width, windowed_size_.height}}, title);
        // With no window manager to position the window, SFML puts it partly off the screen.
        const Point space{desktop_.size().width - size().width, desktop_.size().height - size().height};
        if (const sf::Vector2i position = window_.getPosition(); position.x > space.x || position.y > space.y) {
            window_.setPosition({std::max(0, space.x / 2), std::max(0, space.y / 2)});
        }
    }
    keys_may_be_stale_ = true;
    window_.setVerticalSyncEnabled(true);
    desktop_.watch(native_handle(window_));
    input_method_->attach(native_handle(window_));
    fit_view();
}

void Window::fit_view() {
    const sf::Vector2f extent{window_.getSize()};
    window_.setView(sf::View{extent / 2.0F, extent});
}

}  // namespace sandglyph::player
