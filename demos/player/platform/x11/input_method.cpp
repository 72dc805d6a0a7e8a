#include "platform/input_method.hpp"

#include "platform/x11/display.hpp"

#include <X11/keysym.h>
#include <SFML/Config.hpp>

#include <algorithm>
#include <array>
#include <deque>
#include <string>
#include <string_view>
#include <utility>

// SFML 2.5 reads only its own window's events, so it would never see an input method's replies, and no key would
// arrive. The input method therefore gets a connection of its own, on which the window's keys are heard a second time.
namespace sandglyph::player {
namespace {

using Key = InputMethod::Key;

constexpr bool sfml_has_input_methods = SFML_VERSION_MAJOR > 2 || SFML_VERSION_MINOR > 5;

// clang-format off
constexpr auto editing_keys = std::to_array<std::pair<KeySym, Key>>({
    {XK_BackSpace, Key::Backspace}, {XK_Delete, Key::Delete}, {XK_Return, Key::Enter}, {XK_KP_Enter, Key::Enter},
    {XK_Tab, Key::Tab}, {XK_Escape, Key::Escape}, {XK_Left, Key::Left}, {XK_Right, Key::Right}, {XK_Up, Key::Up},
    {XK_Down, Key::Down}, {XK_Home, Key::Home}, {XK_End, Key::End},
});
// clang-format on

}  // namespace

struct InputMethod::Connection {
    void read(XKeyEvent& press) {
        Status status = 0;
        std::wstring text(64, L'\0');
        const auto look_up = [&] {
            return XwcLookupString(context, &press, text.data(), static_cast<int>(text.size()), nullptr, &status);
        };
        text.resize(static_cast<std::size_t>(look_up()));
        if (status == XBufferOverflow) look_up();
        for (const wchar_t character : text) typed.push_back({static_cast<char32_t>(character)});
        const auto* key = std::ranges::find(editing_keys, XLookupKeysym(&press, 0), &std::pair<KeySym, Key>::first);
        if (key == editing_keys.end()) return;
        const auto held = [&](unsigned mask) { return (press.state & mask) != 0; };
        typed.push_back({0, key->second, held(ControlMask), held(ShiftMask), held(Mod1Mask)});
    }

    DisplayHandle display{nullptr, XCloseDisplay};
    XIM method = nullptr;
    XIC context = nullptr;
    bool typing = false;
    std::deque<Typed> typed;
};

InputMethod::InputMethod() : connection_{std::make_unique<Connection>()} {
    if (sfml_has_input_methods) return;
    Connection& own = *connection_;
    const char* const named = XSetLocaleModifiers("");
    const std::string_view modifiers = named != nullptr ? named : "";
    if (!modifiers.empty() && modifiers != "@im=none") {
        own.display = open_display();
        own.method = XOpenIM(own.display.get(), nullptr, nullptr, nullptr);
    }
    // SFML keeps Xlib's built-in method, which composes dead keys.
    XSetLocaleModifiers("@im=none");
    if (own.method == nullptr) return;
    // NOLINTNEXTLINE(readability-non-const-parameter): Xlib fixes the signature
    XIMCallback on_quit{reinterpret_cast<XPointer>(&own), [](XIM /*method*/, XPointer data, XPointer /*unused*/) {
                            reinterpret_cast<Connection*>(data)->method = nullptr;
                            reinterpret_cast<Connection*>(data)->context = nullptr;
                        }};
    XSetIMValues(own.method, XNDestroyCallback, &on_quit, nullptr);
}

InputMethod::~InputMethod() {
    if (connection_->method != nullptr) XCloseIM(connection_->method);
}

void InputMethod::attach(sf::WindowHandle window) {
    Connection& own = *connection_;
    if (own.method == nullptr) return;
    if (own.context != nullptr) XDestroyIC(own.context);
    own.context = XCreateIC(own.method, XNInputStyle, XIMPreeditNothing | XIMStatusNothing, XNClientWindow, window,
                            XNFocusWindow, window, nullptr);
    own.typing = false;
    XSelectInput(own.display.get(), window, KeyPressMask | KeyReleaseMask | FocusChangeMask);
}

void InputMethod::set_typing(bool typing) {
    Connection& own = *connection_;
    if (own.context == nullptr || own.typing == typing) return;
    // The keys that led into the field have been handled already.
    XSync(own.display.get(), False);
    for (XEvent event; XCheckMaskEvent(own.display.get(), KeyPressMask, &event) != False;) {
    }
    own.typing = typing;
    typing ? XSetICFocus(own.context) : XUnsetICFocus(own.context);
}

bool InputMethod::active() const {
    return connection_->context != nullptr && connection_->typing;
}

bool InputMethod::edits_text(Key key) {
    return std::ranges::count(editing_keys, key, &std::pair<KeySym, Key>::second) > 0;
}

std::optional<InputMethod::Typed> InputMethod::poll() {
    Connection& own = *connection_;
    for (XEvent event; own.typed.empty() && own.display && XPending(own.display.get()) > 0;) {
        XNextEvent(own.display.get(), &event);
        const bool key = event.type == KeyPress || event.type == KeyRelease;
        if ((key && !active()) || XFilterEvent(&event, None) != False || !active()) continue;
        if (event.type == KeyPress) own.read(event.xkey);
        if (event.type == FocusIn) XSetICFocus(own.context);
        if (event.type == FocusOut) XUnsetICFocus(own.context);
    }
    if (own.typed.empty()) return std::nullopt;
    const Typed next = own.typed.front();
    own.typed.pop_front();
    return next;
}

}  // namespace sandglyph::player
