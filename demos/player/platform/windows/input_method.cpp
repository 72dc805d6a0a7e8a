#include "platform/input_method.hpp"

#include "platform/windows/win32.hpp"

#include <imm.h>

// On Windows, SFML hears an input method's text as it hears any other. But outside a text field, an input method would
// swallow the letters that are shortcuts.
namespace sandglyph::player {
namespace {

class WindowsInputMethod final : public InputMethod {
public:
    void attach(sf::WindowHandle window) override {
        window_ = window;
        typing_ = true;
        set_typing(false);
    }

    void set_typing(bool typing) override {
        if (typing_ != typing) ImmAssociateContextEx(window_, nullptr, typing ? IACE_DEFAULT : 0);
        typing_ = typing;
    }

private:
    HWND window_ = nullptr;
    bool typing_ = false;
};

}  // namespace

std::unique_ptr<InputMethod> open_input_method() {
    return std::make_unique<WindowsInputMethod>();
}

}  // namespace sandglyph::player
