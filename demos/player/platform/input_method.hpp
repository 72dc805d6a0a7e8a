#pragma once

#include "platform/input.hpp"

#include <SFML/Window/WindowHandle.hpp>

#include <memory>
#include <optional>

namespace sandglyph::player {

/// Lets the user's input method, such as IBus or Fcitx, type into a window.
class InputMethod {
public:
    virtual ~InputMethod() = default;

    virtual void attach(sf::WindowHandle window) = 0;
    /// Says whether a text field has the focus.
    virtual void set_typing(bool typing) = 0;
    /// Whether an input from SFML is to be ignored, since the input method has heard it too.
    [[nodiscard]] virtual bool takes(const Input& /*input*/) const { return false; }
    /// Returns a character that SFML cannot hear, or a key that the input method had no use for. It is to be called
    /// every frame.
    [[nodiscard]] virtual std::optional<Input> poll() { return std::nullopt; }
};

[[nodiscard]] std::unique_ptr<InputMethod> open_input_method();

}  // namespace sandglyph::player
