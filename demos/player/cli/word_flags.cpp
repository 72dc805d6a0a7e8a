#include "cli/word_flags.hpp"

#include "app/options/option.hpp"
#include "base/values.hpp"
#include "platform/files.hpp"
#include "platform/user.hpp"
#include "storage/settings_file.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

namespace sandglyph::player {
namespace {

constexpr auto everyday_options = std::to_array<std::string_view>(
    {"seed", "mode", "duration", "hold", "finish", "transition", "heading", "font", "weight", "text_size",
     "logo_background", "grain", "release_pattern", "gravity", "wind", "reform_pattern"});

/// Reads the flags that set several options at once.
void read_shorthands(Options& options, const Arguments& arguments) {
    if (arguments.has("--empty-ends")) options.fade_in = options.fade_out = app::default_fade;
    if (const auto colour = arguments.value("--colour"))
        options.top_colour = options.bottom_colour = detail::parse_colour("--colour", *colour);
    const auto background = arguments.value("--background");
    if (!background) return;
    const Colour colour = detail::parse_background("--background", *background);
    options.draw_background = colour != transparent;
    if (!options.draw_background) return;
    options.background_top = options.background_bottom = colour;
    options.glow = 0;
}

void read_options(Options& options, const Arguments& arguments) {
    // A hold from a settings file would otherwise override the flag.
    if (arguments.has("--formed-hold")) options.hold.reset();
    for (const OptionInfo& option : option_table()) {
        if (const auto text = arguments.value(app::flag_of(option.name)))
            option.set(options, app::flag_of(option.name), *text);
    }
    // A font file whose name has no ending gets a folder in front, or it would be taken for a family.
    std::error_code ignored;
    if (arguments.has("--font") && options.font.find_first_of("./") == std::string::npos &&
        std::filesystem::is_regular_file(options.font, ignored)) {
        options.font.insert(0, "./");
    }
}

}  // namespace

void add_word_flags(Arguments& arguments) {
    add_slide_flags(arguments);
    arguments.add_value("--config", "FILE", "Settings saved from the player; flags override them");
    arguments.add_value("--size", "WxH", "Size of the canvas in pixels, or a name such as 1080p or 4k");
    arguments.add_value("--fps", "N", "Frames a second, such as 60, 29.97 or 30000/1001");
    arguments.add_value("--preset", detail::choices<Preset>(), "The look and motion to start from");
    arguments.add_value("--colour,--color", "COLOUR", "One flat colour for the text");
    arguments.add_value("--background", "COLOUR|transparent", "One flat colour behind the sand, or none");
    arguments.add_value("--backdrop", "FILE", "A picture or a video behind the sand, which fills the frame");
    arguments.add_switch("--empty-ends", "Fade in from an empty frame and out to one, as overlays need");
    arguments.add_value("--sound", "auto|FILE", "The film's own sound, or a file's, in an exported video");
    arguments.add_value("--max-size", "SIZE", "The most that an exported file may take, such as 5MB");
    arguments.add_value("--quality", "N", "Of an exported film, from 1 to 100; usually 80");
    arguments.add_switch("--reduced-motion", "Let the word stand still or fade, and open scenes paused");
    for (const OptionInfo& option : option_table()) {
        const bool everyday = std::ranges::count(everyday_options, option.name) > 0;
        const std::string range =
            option.range.bounded() ? " (" + option.accepted_values() + ", " + std::string{option.unit} + ")" : "";
        std::string names = app::flag_of(option.name);
        if (const std::size_t at = names.find("colour"); at != std::string::npos)
            names += "," + std::string{names}.replace(at, std::size("colour") - 1, "color");
        arguments.add_value(names, option.range.bounded() ? "N" : option.accepted_values(),
                            std::string{option.help} + range,
                            everyday ? Arguments::Listed::always : Arguments::Listed::in_full_help);
    }
    arguments.suggest_with(app::suggest_option);
}

WordJob read_word_flags(const Arguments& arguments, BareWords words) {
    WordJob job;
    if (const auto size = arguments.value("--size")) job.size = detail::parse_size("--size", *size);
    if (const auto fps = arguments.value("--fps")) job.fps = detail::parse_fps("--fps", *fps);

    Settings& settings = job.settings;
    job.settings_file = typed_path(arguments.value("--config").value_or(""));
    settings = arguments.has("--config") ? load_settings(job.settings_file) : starting_settings();
    const Settings in_file = settings;
    if (const auto name = arguments.value("--preset"))
        change_preset(settings, detail::parse_choice<Preset>("--preset", *name));
    read_shorthands(settings.options, arguments);
    read_options(settings.options, arguments);
    for (const std::string_view key : app::film_settings()) {
        // The flags for these two are also a window's, so they are kept apart from what an export is to have.
        if (key == "size" || key == "fps") continue;
        std::string flag = "--" + std::string{key};
        std::ranges::replace(flag, '_', '-');
        if (const auto text = arguments.value(flag)) app::set_film_setting(settings.film, key, flag, *text);
    }
    if (arguments.has("--background") && arguments.has("--backdrop"))
        throw Error{"--background and --backdrop cannot be used together"};
    if (arguments.has("--background")) settings.film.backdrop.clear();
    read_slide_flags(settings.slides, arguments, words);
    for (const auto& [flag, value] : arguments.in_order()) {
        if (flag == "--text-file") job.text_files.push_back(typed_path(value));
    }
    job.overrides_file = settings != in_file;
    settings.reduced_motion |= arguments.has("--reduced-motion");
    if (job.settings_file == standard_input) job.settings_file.clear();
    return job;
}

}  // namespace sandglyph::player
