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

constexpr bool sfml_has_input_methods = SFML_VERSION_MAJOR > 2 || SFML_VERSION_MINOR > 5;

// clang-format off
constexpr auto editing_keys = std::to_array<std::pair<KeySym, Key>>({
    {XK_BackSpace, Key::Backspace}, {XK_Delete, Key::Delete}, {XK_Return, Key::Enter}, {XK_KP_Enter, Key::Enter},
    {XK_Tab, Key::Tab}, {XK_Escape, Key::Escape}, {XK_Left, Key::Left}, {XK_Right, Key::Right}, {XK_Up, Key::Up},
    {XK_Down, Key::Down}, {XK_Home, Key::Home}, {XK_End, Key::End},
});
// clang-format on

class X11InputMethod final : public InputMethod {
public:
    X11InputMethod() {
        if (sfml_has_input_methods) return;
        const char* const named = XSetLocaleModifiers("");
        const std::string_view modifiers = named != nullptr ? named : "";
        if (!modifiers.empty() && modifiers != "@im=none") {
            display_ = open_display();
            method_ = XOpenIM(display_.get(), nullptr, nullptr, nullptr);
        }
        // SFML keeps Xlib's built-in method, which composes dead keys.
        XSetLocaleModifiers("@im=none");
        if (method_ == nullptr) return;
        // NOLINTNEXTLINE(readability-non-const-parameter): Xlib fixes the signature
        XIMCallback on_quit{reinterpret_cast<XPointer>(this), [](XIM /*method*/, XPointer data, XPointer /*unused*/) {
                                reinterpret_cast<X11InputMethod*>(data)->method_ = nullptr;
                                reinterpret_cast<X11InputMethod*>(data)->context_ = nullptr;
                            }};
        XSetIMValues(method_, XNDestroyCallback, &on_quit, nullptr);
    }

    ~X11InputMethod() override {
        if (method_ != nullptr) XCloseIM(method_);
    }

    void attach(sf::WindowHandle window) override {
        if (method_ == nullptr) return;
        if (context_ != nullptr) XDestroyIC(context_);
        context_ = XCreateIC(method_, XNInputStyle, XIMPreeditNothing | XIMStatusNothing, XNClientWindow, window,
                             XNFocusWindow, window, nullptr);
        typing_ = false;
        XSelectInput(display_.get(), window, KeyPressMask | KeyReleaseMask | FocusChangeMask);
    }

    void set_typing(bool typing) override {
        if (context_ == nullptr || typing_ == typing) return;
        // The keys that led into the field have been handled already.
        XSync(display_.get(), False);
        for (XEvent event; XCheckMaskEvent(display_.get(), KeyPressMask, &event) != False;) {
        }
        typing_ = typing;
        typing ? XSetICFocus(context_) : XUnsetICFocus(context_);
    }

    [[nodiscard]] bool takes(const Input& input) const override {
        const bool edits = std::ranges::count(editing_keys, input.key, &std::pair<KeySym, Key>::second) > 0;
        return active() && (input.kind == Input::Kind::text || (input.kind == Input::Kind::key_down && edits));
    }

    [[nodiscard]] std::optional<Input> poll() override {
        for (XEvent event; typed_.empty() && display_ && XPending(display_.get()) > 0;) {
            XNextEvent(display_.get(), &event);
            const bool key = event.type == KeyPress || event.type == KeyRelease;
            if ((key && !active()) || XFilterEvent(&event, None) != False || !active()) continue;
            if (event.type == KeyPress) read(event.xkey);
            if (event.type == FocusIn) XSetICFocus(context_);
            if (event.type == FocusOut) XUnsetICFocus(context_);
        }
        if (typed_.empty()) return std::nullopt;
        const Input next = typed_.front();
        typed_.pop_front();
        return next;
    }

private:
    [[nodiscard]] bool active() const { return context_ != nullptr && typing_; }

    void read(XKeyEvent& press) {
        Status status = 0;
        std::wstring text(64, L'\0');
        const auto look_up = [&] {
            return XwcLookupString(context_, &press, text.data(), static_cast<int>(text.size()), nullptr, &status);
        };
        text.resize(static_cast<std::size_t>(look_up()));
        if (status == XBufferOverflow) look_up();
        for (const wchar_t character : text)
            typed_.push_back({.kind = Input::Kind::text, .character = static_cast<char32_t>(character)});
        const auto* key = std::ranges::find(editing_keys, XLookupKeysym(&press, 0), &std::pair<KeySym, Key>::first);
        if (key == editing_keys.end()) return;
        const auto held = [&](unsigned mask) { return (press.state & mask) != 0; };
        typed_.push_back({Input::Kind::key_down, key->second, held(ControlMask), held(ShiftMask), held(Mod1Mask)});
    }

    DisplayHandle display_{nullptr, XCloseDisplay};
    XIM method_ = nullptr;
    XIC context_ = nullptr;
    bool typing_ = false;
    std::deque<Input> typed_;
};

}  // namespace

std::unique_ptr<InputMethod> open_input_method() {
    return std::make_unique<X11InputMethod>();
}

}  // namespace sandglyph::player
