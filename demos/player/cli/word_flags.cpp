#include "cli/word_flags.hpp"

#include "app/base/values.hpp"
#include "cli/slide_flags.hpp"
#include "platform/user.hpp"
#include "storage/settings_file.hpp"

#include <array>
#include <filesystem>

namespace sandglyph::player {
namespace {

using detail::OptionRow;

constexpr auto everyday_options =
    std::to_array<std::string_view>({"seed", "mode", "duration", "font", "weight", "text_size", "logo_background",
                                     "grain", "release_pattern", "gravity", "wind", "reform_pattern"});

/// The flags that set several options at once.
void read_shorthands(Options& options, const Arguments& arguments) {
    if (arguments.has("--empty-ends")) options.fade_in = options.fade_out = default_fade;
    if (const auto colour = arguments.value("--colour"))
        options.top_colour = options.bottom_colour = parse_colour("--colour", *colour);
    const auto background = arguments.value("--background");
    if (!background) return;
    options.draw_background = lower_case(*background) != "transparent";
    if (!options.draw_background) return;
    options.background_top = options.background_bottom = parse_colour("--background", *background);
    options.glow = 0;
}

void read_options(Options& options, const Arguments& arguments) {
    for (const OptionRow& row : detail::option_table()) {
        if (const auto text = arguments.value(flag_of(row))) set_option(row, options, flag_of(row), *text);
    }
    // A file whose name has no ending would be taken for a family.
    std::error_code ignored;
    if (arguments.has("--font") && options.font.find_first_of("./") == std::string::npos &&
        std::filesystem::is_regular_file(options.font, ignored)) {
        options.font.insert(0, "./");
    }
}

}  // namespace

std::string flag_of(const OptionRow& row) {
    std::string flag = "--" + std::string{row.name};
    std::ranges::replace(flag, '_', '-');
    return flag;
}

std::string accepted_values(const OptionRow& row) {
    return row.range.bounded() ? format_range(row.range) : kind_of(row);
}

void add_word_flags(Arguments& arguments) {
    add_slide_flags(arguments);
    arguments.add_value("--config", "FILE", "Settings saved from the player; flags override them");
    arguments.add_value("--size", "WxH", "Size of the canvas in pixels");
    arguments.add_value("--fps", "N", "Frames a second");
    arguments.add_value("--preset", choices<Preset>(), "The look and motion to start from");
    arguments.add_value("--colour,--color", "COLOUR", "One flat colour for the text");
    arguments.add_value("--background", "COLOUR|transparent", "One flat colour behind the sand, or none");
    arguments.add_switch("--empty-ends", "Fade in from an empty frame and out to one, as overlays need");
    arguments.add_switch("--reduced-motion", "Let the word stand still or fade, and open scenes paused");
    for (const OptionRow& row : detail::option_table()) {
        const bool everyday = std::ranges::count(everyday_options, row.name) > 0;
        const std::string range =
            row.range.bounded() ? " (" + accepted_values(row) + ", " + std::string{row.unit} + ")" : "";
        std::string names = flag_of(row);
        if (const std::size_t at = names.find("colour"); at != std::string::npos)
            names += "," + std::string{names}.replace(at, std::size("colour") - 1, "color");
        arguments.add_value(names, kind_of(row), std::string{row.help} + range,
                            everyday ? Arguments::Listed::always : Arguments::Listed::in_full_help);
    }
    arguments.suggest_with([](const std::string& flag) { return detail::suggest_option(flag, flag_of); });
}

WordJob read_word_flags(const Arguments& arguments, bool words_are_text) {
    WordJob job;
    if (const auto size = arguments.value("--size")) job.size = parse_size("--size", *size);
    if (const auto fps = arguments.value("--fps")) job.fps = parse_fps("--fps", *fps);
    job.reduced_motion = arguments.has("--reduced-motion");

    Settings& settings = job.settings;
    job.settings_file = typed_path(arguments.value("--config").value_or(""));
    settings = arguments.has("--config") ? load_settings(job.settings_file) : default_settings();
    if (const auto name = arguments.value("--preset")) change_preset(settings, parse_choice<Preset>("--preset", *name));
    read_shorthands(settings.options, arguments);
    read_options(settings.options, arguments);
    read_slide_flags(settings.slides, arguments, words_are_text);
    return job;
}

}  // namespace sandglyph::player
