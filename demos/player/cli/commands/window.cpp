#include "base/values.hpp"
#include "cli/commands/commands.hpp"
#include "cli/scene_flags.hpp"
#include "cli/word_flags.hpp"
#include "ui/main_window.hpp"

#include <random>

// The two commands that open the window, on one screen or the other.
namespace sandglyph::player {
namespace {

/// With reduced motion, a loop of one slide would only fade out and come back. So it starts paused.
void pause_a_lone_loop(WordJob& word) {
    const Settings& settings = word.settings;
    word.starts_paused =
        settings.reduced_motion && !settings.feed && settings.slides.size() <= 1 && settings.options.mode == Mode::loop;
}

WindowOptions read_window_options(const Arguments& arguments, WordJob word) {
    // The random seed is short, since it shows in the panel and the settings.
    if (!arguments.has("--seed") && !arguments.has("--config"))
        word.settings.options.seed = std::random_device{}() % 100'000;
    // A sound in a settings file is for the export, but one that is typed for a window is meant to be heard.
    word.starts_with_sound = arguments.has("--sound") && !word.settings.film.sound.empty();
    WindowOptions options{
        .word = std::move(word), .tuning = arguments.has("--tune"), .full_screen = arguments.has("--fullscreen")};
    if (arguments.has("--size")) options.size = options.word.settings.film.size;
    if (arguments.has("--fps")) options.fps = options.word.settings.film.fps;
    if (const auto scale = arguments.value("--ui-scale"))
        options.ui_scale = detail::parse_number<float>("--ui-scale", *scale, {0.5, 4}, "times");
    return options;
}

}  // namespace

void add_window_flags(Arguments& arguments) {
    arguments.add_switch("--tune", "Start with the tuning panel open");
    arguments.add_switch("--fullscreen", "Start on the full screen");

    arguments.add_value("--ui-scale", "N", "Size of the panels, 0.5 to 4; by default it follows the screen");
    add_word_flags(arguments);
}

void add_play_flags(Arguments& arguments) {
    arguments.add_switch("--once", "Play one cycle and exit; a key or a click skips it");
    add_key_flags(arguments, {"clock", "countdown", "until", "watch"});
    add_window_flags(arguments);
}

void play(const Arguments& arguments) {
    WindowOptions options = read_window_options(arguments, read_word_flags(arguments));
    options.once = arguments.has("--once");
    if (!options.once) pause_a_lone_loop(options.word);
    if (options.once && options.tuning) throw Error{"--once and --tune cannot be used together"};
    const Settings& settings = options.word.settings;
    check_options_apply(arguments, settings);
    // A feed has a plain window, which can be transparent, unless it is to be tuned or heard.
    if (settings.feed && !options.tuning && !options.word.starts_with_sound) return play_feed(options);
    run_window(options);
}

void add_sandbox_flags(Arguments& arguments) {
    add_material_flags(arguments);
    add_window_flags(arguments);
}

void sandbox(const Arguments& arguments) {
    // An argument that is no flag names the scene, and is not text.
    WindowOptions options = read_window_options(arguments, read_word_flags(arguments, BareWords::left_for_caller));
    options.on_sandbox = true;
    pause_a_lone_loop(options.word);
    if (arguments.has("--material") && !arguments.words().empty())
        detail::throw_invalid("SCENE", arguments.words().front(),
                              "cannot be used with --material, whose text is given by --text");
    options.scene = arguments.words().empty() ? read_material_flags(arguments, options.word, {1920, 1080})
                                              : read_recording(scene_argument(arguments), arguments);
    const bool has_slide = arguments.has("--text") || arguments.has("--logo") || arguments.has("--text-file");
    if (has_slide && !arguments.words().empty()) options.warning = "The text or logo is on the word's screen: press M";
    if (has_slide && !options.scene) options.scene = living_word_of(options.word, {1920, 1080});
    run_window(options);
}

}  // namespace sandglyph::player
