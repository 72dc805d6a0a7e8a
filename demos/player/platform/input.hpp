#pragma once

#include <sandglyph/types.hpp>

#include <SFML/Window/Keyboard.hpp>
#include <SFML/Window/Mouse.hpp>

namespace sandglyph::player {

using Key = sf::Keyboard::Key;
using Button = sf::Mouse::Button;

/// A window's event, in a form that is the same for every version of SFML. A first finger counts as the mouse.
struct Input {
    enum class Kind {
        other,
        closed,
        resized,
        focus_lost,
        key_down,
        key_up,
        text,
        moved,
        left,
        pressed,
        released,
        wheel
    };

    Kind kind = Kind::other;
    Key key = Key::Unknown;
    bool control = false;
    bool shift = false;
    bool alt = false;
    bool repeat = false;  ///< set by whoever tracks the keys that are down
    char32_t character = 0;
    Button button = Button::Left;
    Point pointer{};
    float notches = 0;
};

}  // namespace sandglyph::player
