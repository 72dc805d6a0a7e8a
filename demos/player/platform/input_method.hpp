#pragma once

#include <SFML/Window/Keyboard.hpp>
#include <SFML/Window/WindowHandle.hpp>

#include <memory>
#include <optional>

namespace sandglyph::player {

/// Lets the user's input method, such as IBus or Fcitx, type into a window, where SFML cannot. While it is active, text
/// and the keys that edit text come from here, and not from SFML.
class InputMethod {
public:
    using Key = sf::Keyboard::Key;

    /// A character, or else a key that the input method had no use for.
    struct Typed {
        char32_t character = 0;
        Key key = Key::Unknown;
        bool control = false;
        bool shift = false;
        bool alt = false;
    };

    InputMethod();
    InputMethod(const InputMethod&) = delete;
    InputMethod& operator=(const InputMethod&) = delete;
    ~InputMethod();

    void attach(sf::WindowHandle window);
    /// Says whether a text field has the focus.
    void set_typing(bool typing);
    [[nodiscard]] bool active() const;
    [[nodiscard]] static bool edits_text(Key key);
    /// Is to be called every frame, active or not.
    [[nodiscard]] std::optional<Typed> poll();

private:
    struct Connection;
    std::unique_ptr<Connection> connection_;
};

}  // namespace sandglyph::player
