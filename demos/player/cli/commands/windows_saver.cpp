#include "base/values.hpp"
#include "cli/commands/commands.hpp"
#include "platform/console.hpp"
#include "platform/user.hpp"
#include "storage/settings_file.hpp"
#include "ui/main_window.hpp"
#include "ui/word/word_screen.hpp"

// Windows starts a screensaver with /s to run it, /p and a window to preview it, and /c or nothing for its settings.
// The letter may be a capital, and a colon may stand for the space before the window.
namespace sandglyph::player {
namespace {

void run_chosen_saver(const DisplayTarget& target) {
    try {
        std::vector<std::string> flags = load_saver_flags();
        if (exists(saver_settings_file())) flags.insert(flags.begin(), "--config=" + saver_settings_file().string());
        Arguments arguments{"saver", ""};
        add_saver_flags(arguments);
        if (arguments.parse(flags)) run_saver(target, arguments);
    } catch (const Error& error) {
        show_default_word(target, error);
    }
}

/// Settings that cannot be shown, as when a logo has been moved, must not keep the user from choosing others.
void choose_saver() {
    WindowOptions options{.word = {.settings = starting_settings(), .edits_screensaver = true}, .tuning = true};
    const std::filesystem::path file = saver_settings_file();
    try {
        WordJob chosen = options.word;
        if (exists(file)) chosen.settings = load_settings(file);
        static_cast<void>(WordScreen{chosen, Size{320, 180}, false});
        options.word = chosen;
    } catch (const Error& error) {
        const std::filesystem::path copy = std::filesystem::path{file}.replace_extension(".old.json");
        std::filesystem::rename(file, copy);
        options.warning = error.what() + (". The settings are set aside as '" + copy.string() + "'");
    }
    // Windows starts a screensaver in its own folder, where the user has no pictures.
    std::error_code ignored;
    std::filesystem::current_path(typed_path("~/"), ignored);
    run_window(options);
}

}  // namespace

void windows_saver(const std::vector<std::string>& arguments) {
    const std::string first = arguments.empty() ? "/c" : detail::lower_case(arguments.front());
    const std::string request = first.substr(0, first.find(':'));
    if (request == "/c" || request == "-c") return choose_saver();
    if (request == "/s" || request == "-s") return run_chosen_saver({});
    const std::string window = first != request ? first.substr(request.size() + 1) : arguments.back();
    if ((request != "/p" && request != "-p") || window == arguments.front())
        throw Error{"the screensaver takes /s to run, /c for its settings, or /p and a window to draw in"};
    const DisplayTarget preview{DisplayTarget::Kind::given_window, parse_window_id("/p", window)};
    try {
        run_chosen_saver(preview);
    } catch (const Error& error) {
        // The user may have closed the dialogue while the preview was starting, which deserves no box.
        report_warning(error.what());
    }
}

}  // namespace sandglyph::player
