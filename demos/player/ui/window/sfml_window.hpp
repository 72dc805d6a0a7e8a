#pragma once

#include "platform/input.hpp"

#include <SFML/Config.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Window/Event.hpp>

#include <optional>

// Every difference between the windows and events of SFML 2 and 3.
namespace sandglyph::player {

/// Takes anything that has an x and a y, as SFML 3's vectors and SFML 2's events do.
[[nodiscard]] inline Point to_point(const auto& position) {
    return {position.x, position.y};
}

[[nodiscard]] inline Input key_input(Input::Kind kind, const auto& event) {
    return {.kind = kind, .key = event.code, .control = event.control, .shift = event.shift, .alt = event.alt};
}

[[nodiscard]] inline Input touch_input(Input::Kind kind, unsigned finger, Point position) {
    return finger == 0 ? Input{.kind = kind, .pointer = position} : Input{};
}

[[nodiscard]] inline Input wheel_input(const auto& event, Point position) {
    const bool vertical = event.wheel == sf::Mouse::Wheel{};
    return vertical ? Input{.kind = Input::Kind::wheel, .pointer = position, .notches = event.delta} : Input{};
}

#if SFML_VERSION_MAJOR >= 3

inline void open_window(sf::RenderWindow& window, sf::Vector2u size, const sf::String& title) {
    window.create(sf::VideoMode{size}, title);
}

inline void open_full_screen(sf::RenderWindow& window, const sf::String& title) {
    window.create(sf::VideoMode::getDesktopMode(), title, sf::State::Fullscreen);
}

[[nodiscard]] inline Size desktop_size() {
    return sf::VideoMode::getDesktopMode().size;
}

[[nodiscard]] inline sf::WindowHandle native_handle(const sf::Window& window) {
    return window.getNativeHandle();
}

[[nodiscard]] inline Input to_input(const sf::Event& event) {
    using Event = sf::Event;
    using enum Input::Kind;
    if (event.is<Event::Closed>()) return {closed};
    if (event.is<Event::Resized>()) return {resized};
    if (event.is<Event::FocusLost>()) return {focus_lost};
    if (event.is<Event::MouseLeft>()) return {left};
    if (const auto* key = event.getIf<Event::KeyPressed>()) return key_input(key_down, *key);
    if (const auto* key = event.getIf<Event::KeyReleased>()) return key_input(key_up, *key);
    if (const auto* typed = event.getIf<Event::TextEntered>()) return {.kind = text, .character = typed->unicode};
    if (const auto* mouse = event.getIf<Event::MouseMoved>())
        return {.kind = moved, .pointer = to_point(mouse->position)};
    if (const auto* mouse = event.getIf<Event::MouseButtonPressed>()) {
        return {.kind = pressed, .button = mouse->button, .pointer = to_point(mouse->position)};
    }
    if (const auto* mouse = event.getIf<Event::MouseButtonReleased>()) {
        return {.kind = released, .button = mouse->button, .pointer = to_point(mouse->position)};
    }
    if (const auto* mouse = event.getIf<Event::MouseWheelScrolled>())
        return wheel_input(*mouse, to_point(mouse->position));
    if (const auto* touch = event.getIf<Event::TouchBegan>())
        return touch_input(pressed, touch->finger, to_point(touch->position));
    if (const auto* touch = event.getIf<Event::TouchMoved>())
        return touch_input(moved, touch->finger, to_point(touch->position));
    if (const auto* touch = event.getIf<Event::TouchEnded>())
        return touch_input(released, touch->finger, to_point(touch->position));
    return {};
}

[[nodiscard]] inline std::optional<Input> poll_input(sf::Window& window) {
    const std::optional<sf::Event> event = window.pollEvent();
    return event ? std::optional{to_input(*event)} : std::nullopt;
}

#else

inline void open_window(sf::RenderWindow& window, sf::Vector2u size, const sf::String& title) {
    window.create({size.x, size.y}, title);
}

inline void open_full_screen(sf::RenderWindow& window, const sf::String& title) {
    window.create(sf::VideoMode::getDesktopMode(), title, sf::Style::Fullscreen);
}

[[nodiscard]] inline Size desktop_size() {
    const sf::VideoMode mode = sf::VideoMode::getDesktopMode();
    return sf::Vector2u{mode.width, mode.height};
}

[[nodiscard]] inline sf::WindowHandle native_handle(const sf::Window& window) {
    return window.getSystemHandle();
}

[[nodiscard]] inline Input to_input(const sf::Event& event) {
    using Event = sf::Event;
    using enum Input::Kind;
    const auto button = [&](Input::Kind kind) {
        return Input{.kind = kind, .button = event.mouseButton.button, .pointer = to_point(event.mouseButton)};
    };
    switch (event.type) {
        case Event::Closed: return {closed};
        case Event::Resized: return {resized};
        case Event::LostFocus: return {focus_lost};
        case Event::MouseLeft: return {left};
        case Event::KeyPressed: return key_input(key_down, event.key);
        case Event::KeyReleased: return key_input(key_up, event.key);
        case Event::TextEntered: return {.kind = text, .character = event.text.unicode};
        case Event::MouseMoved: return {.kind = moved, .pointer = to_point(event.mouseMove)};
        case Event::MouseButtonPressed: return button(pressed);
        case Event::MouseButtonReleased: return button(released);
        case Event::MouseWheelScrolled: return wheel_input(event.mouseWheelScroll, to_point(event.mouseWheelScroll));
        case Event::TouchBegan: return touch_input(pressed, event.touch.finger, to_point(event.touch));
        case Event::TouchMoved: return touch_input(moved, event.touch.finger, to_point(event.touch));
        case Event::TouchEnded: return touch_input(released, event.touch.finger, to_point(event.touch));
        default: return {};
    }
}

[[nodiscard]] inline std::optional<Input> poll_input(sf::Window& window) {
    sf::Event event{};
    return window.pollEvent(event) ? std::optional{to_input(event)} : std::nullopt;
}

#endif

}  // namespace sandglyph::player
