#include "window/app.hpp"

#include "picture_texture.hpp"
#include "sfml_versions.hpp"
#include "window/gui.hpp"
#include "window/overlays.hpp"
#include "word/word_screen.hpp"

#include <SFML/System/Clock.hpp>
#include <SFML/System/Err.hpp>
#include <SFML/System/Sleep.hpp>

#include <array>
#include <ostream>

namespace player {
namespace {

constexpr sandglyph::Size default_size{1280, 720};
constexpr double default_fps = 144;  // a cap for displays that do not pace the frames themselves

constexpr auto common_keys = std::to_array<KeyHelp>({
    {"F, F11", "Full screen"},
    {"H, F1", "This help"},
    {"Esc", "Close this help, leave the full screen, or quit"},
    {"Q", "Quit"},
});

class App {
public:
    App(Screen& screen, Desktop& desktop, sf::Vector2u size, const WindowSettings& settings)
        : screen_{screen}, window_{desktop, size, settings.full_screen}, gui_{desktop.text_scale()} {}

    void run(sf::Time frame_time) {
        const sf::Time idle_poll = sf::milliseconds(15);
        sf::Clock since_update;
        for (bool first = true; !closed_; first = false) {
            bool changed = first;
            while (const auto input = window_.poll()) {
                handle(*input);
                changed = true;
            }
            const sf::Time elapsed = since_update.restart();
            changed |= screen_.update(elapsed, window_.size());
            if (changed) draw(elapsed);
            sf::sleep((changed ? frame_time : idle_poll) - since_update.getElapsedTime());
        }
    }

private:
    void handle(const Input& input) {
        if (input.kind == Input::Kind::closed) closed_ = true;
        if (screen_.handle(input) || input.kind != Input::Kind::key_down) return;
        switch (input.key) {
            case Key::F:
            case Key::F11: window_.toggle_full_screen(); break;
            case Key::H:
            case Key::F1: help_shown_ = !help_shown_; break;
            case Key::Q: closed_ = true; break;
            case Key::Escape: back_out(); break;
            default: break;
        }
    }

    void back_out() {
        if (help_shown_) {
            help_shown_ = false;
        } else if (window_.full_screen()) {
            window_.toggle_full_screen();
        } else {
            closed_ = true;
        }
    }

    void draw(sf::Time elapsed) {
        window_.target().clear();
        Gui::begin_frame(window_.size(), elapsed);
        screen_.draw(window_.target());
        if (help_shown_) show_help(screen_.key_help(), common_keys);
        Gui::draw(window_.target());
        window_.target().display();
    }

    Screen& screen_;
    Window window_;
    Gui gui_;
    bool help_shown_ = false;
    bool closed_ = false;
};

}  // namespace

void run_window(const WordJob& job, const WindowSettings& settings) {
    // SFML prints notes, such as that there is no vertical sync, that a user can do nothing about.
    sf::err().rdbuf(nullptr);
    const sf::Vector2u size = sandglyph::detail::to_sfml(job.size.value_or(default_size));
    // Before the display is looked for, so that bad text is named first.
    WordScreen word{job, size};
    Desktop desktop;
    App{word, desktop, size, settings}.run(sf::seconds(static_cast<float>(1 / job.fps.value_or(default_fps))));
}

}  // namespace player
