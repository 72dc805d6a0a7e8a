#include "ui/main_window.hpp"

#include "platform/console.hpp"
#include "platform/user.hpp"
#include "storage/settings_file.hpp"
#include "ui/sandbox/sandbox_screen.hpp"
#include "ui/window/control_report.hpp"
#include "ui/window/gui.hpp"
#include "ui/window/overlays.hpp"
#include "ui/window/sfml_window.hpp"
#include "ui/word/word_screen.hpp"

#include <sandglyph/error.hpp>

#include <SFML/System/Clock.hpp>
#include <SFML/System/Err.hpp>
#include <SFML/System/Sleep.hpp>
#include <SFML/Window/Context.hpp>

#include <clocale>
#include <future>
#include <map>
#include <memory>
#include <ostream>

namespace sandglyph::player {
namespace {

constexpr double fps_cap = 144;  // for displays that do not pace the frames themselves

/// Names a key as the table of keys does.
std::optional<app::KeyPress> key_of(const Input& input) {
    static const std::map<Key, const char*> names{
        {Key::Left, "Left"},     {Key::Right, "Right"},   {Key::Up, "Up"},
        {Key::Down, "Down"},     {Key::PageUp, "PageUp"}, {Key::PageDown, "PageDown"},
        {Key::Space, "Space"},   {Key::Enter, "Enter"},   {Key::Backspace, "Backspace"},
        {Key::Delete, "Delete"}, {Key::Escape, "Esc"},    {Key::F1, "F1"},
        {Key::F11, "F11"}};
    const char32_t typed = input.character;
    const bool is_sign = (typed > U' ' && typed < U'A') || (typed > U'Z' && typed < U'a');
    if (input.kind == Input::Kind::text && is_sign) return app::KeyPress{{static_cast<char>(typed)}};
    // Windows reports AltGr, with which letters are typed, as Ctrl and Alt.
    if (input.kind != Input::Kind::key_down || input.alt) return std::nullopt;
    app::KeyPress key{.name = {}, .control = input.control, .shift = input.shift, .repeat = input.repeat};
    if (input.key >= Key::A && input.key <= Key::Z)
        key.name = static_cast<char>('A' + static_cast<int>(input.key) - static_cast<int>(Key::A));
    if (names.contains(input.key)) key.name = names.at(input.key);
    return key;
}

Size window_size(const WindowOptions& options, float scale) {
    const auto scaled = [&](int side, int max) {
        return std::min(static_cast<int>(static_cast<float>(side) * scale), max);
    };
    if (options.size) return *options.size;
    const Size screen = desktop_size();
    return {scaled(default_window_size.width, screen.width), scaled(default_window_size.height, screen.height)};
}

/// Returns how long to sleep. That is until the next frame may be drawn; just after a frame, only briefly, in case more
/// is coming; and at rest, as long as input can wait.
sf::Time sleep_time(sf::Time until_frame) {
    const sf::Time at_rest = sf::milliseconds(20);
    if (until_frame > sf::Time::Zero) return std::min(until_frame, at_rest);
    return until_frame > sf::milliseconds(-100) ? sf::milliseconds(2) : at_rest;
}

class MainWindow {
public:
    MainWindow(const WindowOptions& options, WordScreen& word, Desktop& desktop)
        : options_{options},
          word_{word},
          scale_{options.ui_scale.value_or(desktop.text_scale())},
          window_{desktop, window_size(options, scale_), options.full_screen},
          gui_{scale_} {
        if (!options.once) word_.tell_of_old_draft();
        if (options.on_sandbox) switch_screen();
        if (!options.warning.empty()) notices().warn(options.warning);
    }

    void run() {
        // Signals are caught only now, since SFML waits for a new window that is covered, and a signal must end that
        // wait.
        catch_stop_requests();
        Desktop::on_lost = [this] { end_writing(); };
        std::exception_ptr failure;
        try {
            play();
        } catch (...) {
            failure = std::current_exception();
        }
        Desktop::on_lost = nullptr;
        end_writing();
        if (failure) std::rethrow_exception(failure);
    }

private:
    void end_writing() {
        const std::string tuning = word_.end_writing();
        // A user who quits has been told already.
        if (!tuning.empty() && !closed_) report(tuning);
        if (sandbox_) sandbox_->end_writing();
    }

    void play() {
        const sf::Time frame_time = sf::seconds(static_cast<float>(1 / options_.fps.value_or(fps_cap)));

        sf::Clock since_update;
        sf::Time until_frame;
        for (bool changed = true; !closed_ && !asked_to_stop;) {
            // This is asked first, so that the report follows all the input that a test sent before it asked.
            const bool report_wanted = ControlReport::is_wanted();
            changed |= take_inputs();
            const sf::Time elapsed = since_update.restart();
            changed |= screen_->update(std::chrono::microseconds{elapsed.asMicroseconds()}, window_.size());
            if (report_wanted) report_controls();
            closed_ |= options_.once && word_.played_through();
            until_frame -= elapsed;
            if (changed && until_frame <= sf::Time::Zero) {
                draw();
                changed = false;
                until_frame = std::max(until_frame, -frame_time) + frame_time;
            }
            sf::sleep(sleep_time(until_frame) - since_update.getElapsedTime());
        }
    }

    // The panels run after each input, so that a quick click or fast typing is never merged into one frame and lost.
    bool take_inputs() {
        bool any = false;
        while (const auto input = window_.poll()) {
            handle(*input);
            // Focus and new panels take Dear ImGui up to three frames to settle.
            for (int left = input->kind == Input::Kind::moved ? 1 : 3; left > 0; --left) lay_out();
            any = true;
        }
        const std::vector<std::filesystem::path> dropped = window_.take_dropped_files();
        if (dropped.empty() || options_.once) return any;
        take_files(dropped);
        return true;
    }

    /// A scene goes to the sandbox, as does a picture that is dropped there. All else is for the word.
    void take_files(const std::vector<std::filesystem::path>& files) {
        const std::filesystem::path& first = files.front();
        bool for_sandbox = screen_ != &word_ && is_picture(kind_of(first));
        if (kind_of(first) == FileKind::json && !notices().attempt([&] { for_sandbox = !is_settings_file(first); }))
            return;
        if (for_sandbox == (screen_ == &word_)) switch_screen();
        for_sandbox ? sandbox_->take_file(first) : word_.take_files(files);
    }

    app::Notices& notices() { return screen_ == &word_ ? word_.notices() : sandbox_->notices(); }

    void handle(const Input& input) {
        if (input.kind == Input::Kind::closed) quit();
        const bool pressed = input.kind == Input::Kind::key_down && !input.repeat && !input.alt;
        if (options_.once) {
            closed_ |= pressed || input.kind == Input::Kind::pressed;
            return;
        }
        if (help_shown_ && (input.kind == Input::Kind::pressed || (pressed && input.key == Key::Escape))) {
            help_shown_ = false;
            return;
        }
        if (input.kind == Input::Kind::pressed) {
            // A finger arrives with no hover, which Dear ImGui needs before a press.
            Gui::feed({.kind = Input::Kind::moved, .pointer = input.pointer});
            lay_out();
        }
        if (input.kind != Input::Kind::key_down && input.kind != Input::Kind::text) Gui::feed(input);
        if (screen_->handle(input)) return;
        if (const auto key = key_of(input)) app::press_key(screen_->keys(actions()), *key);
    }

    app::FrontEndActions actions() {
        return {.back_out = [this] { back_out(); },
                .switch_screen = [this] { switch_screen(); },
                .full_screen = [this] { window_.toggle_full_screen(); },
                .help = [this] { help_shown_ = !help_shown_; },
                .quit = [this] { quit(); }};
    }

    void back_out() {
        if (window_.full_screen()) {
            window_.toggle_full_screen();
        } else if (screen_ == &word_) {
            quit();
        }
    }

    void quit() {
        const std::string reasons = word_.quit_warnings() + (sandbox_ ? sandbox_->quit_warnings() : "");
        closed_ = reasons.empty() || notices().confirmed(reasons + "Quit again to go anyway");
    }

    void switch_screen() {
        if (screen_ != &word_) {
            sandbox_->leave();
            screen_ = &word_;
            return;
        }
        if (!sandbox_) {
            sandbox_ = std::make_unique<SandboxScreen>(data_folder(), options_.scene, desktop_size(),
                                                       options_.word.settings.reduced_motion);
        }
        word_.stop_sound();
        screen_ = sandbox_.get();
    }

    void lay_out() {
        gui_.begin_frame(window_.size());
        screen_->lay_out(actions());
        if (help_shown_) show_help(screen_->keys(actions()));
        ImGui::EndFrame();
        window_.set_typing(ImGui::GetIO().WantTextInput);
    }

    void report_controls() {
        lay_out();  // A new page learns in its first frame whether it needs a scroll bar.
        ControlReport report;
        lay_out();
        report.write();
    }

    void draw() {
        lay_out();
        window_.target().clear();
        screen_->draw(window_.target());
        Gui::draw(window_.target());
        window_.target().display();
    }

    const WindowOptions& options_;
    WordScreen& word_;
    float scale_;
    Window window_;
    Gui gui_;
    std::unique_ptr<SandboxScreen> sandbox_;  ///< made when it is first shown, since it locks the working scene
    Screen* screen_ = &word_;
    bool help_shown_ = false;
    bool closed_ = false;
};

}  // namespace

void run_window(const WindowOptions& options) {
    // SFML prints notes, such as that there is no vertical sync, that a user can do nothing about.
    sf::err().rdbuf(nullptr);
    // Without the user's locale, SFML 2.5 composes no accented letter past Latin-1.
    std::setlocale(LC_CTYPE, "");
    // Making the word takes about as long as loading the graphics driver, so they are done at once.
    auto making = std::async(std::launch::async,
                             [&] { return std::make_unique<WordScreen>(options.word, options.size, options.tuning); });
    std::unique_ptr<Desktop> desktop;
    try {
        desktop = open_desktop();
    } catch (const Error&) {
        making.get();  // An error in the text is reported before a missing display.
        throw;
    }
    const sf::Context driver;
    const std::unique_ptr<WordScreen> word = making.get();
    MainWindow{options, *word, *desktop}.run();
}

}  // namespace sandglyph::player
