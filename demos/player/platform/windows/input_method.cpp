#include "platform/input_method.hpp"

#include "platform/windows/win32.hpp"

#include <imm.h>

// On Windows, SFML hears an input method's text as it hears any other. But outside a text field, an input method would
// swallow the letters that are shortcuts.
namespace sandglyph::player {

struct InputMethod::Connection {
    HWND window = nullptr;
    bool typing = false;
};

InputMethod::InputMethod() : connection_{std::make_unique<Connection>()} {}

InputMethod::~InputMethod() = default;

void InputMethod::attach(sf::WindowHandle window) {
    *connection_ = {window, true};
    set_typing(false);
}

void InputMethod::set_typing(bool typing) {
    if (connection_->typing == typing) return;
    connection_->typing = typing;
    ImmAssociateContextEx(connection_->window, nullptr, typing ? IACE_DEFAULT : 0);
}

// NOLINTBEGIN(readability-convert-member-functions-to-static): other systems need the object
bool InputMethod::active() const {
    return false;
}

bool InputMethod::edits_text(Key /*key*/) {
    return false;
}

std::optional<InputMethod::Typed> InputMethod::poll() {
    return std::nullopt;
}
// NOLINTEND(readability-convert-member-functions-to-static)

}  // namespace sandglyph::player
