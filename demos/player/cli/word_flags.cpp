#include "cli/word_flags.hpp"

#include "app/panels/word_panels.hpp"
#include "base/values.hpp"
#include "platform/console.hpp"
#include "platform/files.hpp"
#include "settings/keys.hpp"
#include "settings/named_values.hpp"
#include "storage/settings_file.hpp"

#include <algorithm>
#include <array>
#include <clocale>
#include <filesystem>

namespace sandglyph::player {
namespace {

constexpr auto everyday_options = std::to_array<std::string_view>({"seed",          "mode",
                                                                   "duration",      "in",
                                                                   "hold",          "out",
                                                                   "enter",         "exit",
                                                                   "order",         "anchor",
                                                                   "caption_delay", "finish",
                                                                   "transition",    "heading",
                                                                   "font",          "weight",
                                                                   "text_size",     "logo_background",
                                                                   "grain",         "release_pattern",
                                                                   "gravity",       "wind",
                                                                   "reform_pattern"});

/// Spells out the flags that set several values at once.
std::vector<detail::NamedValue> shorthand_values(const Arguments& arguments) {
    std::vector<detail::NamedValue> values;
    const auto add = [&](std::initializer_list<const char*> names, const std::string& value) {
        for (const char* name : names) values.push_back({name, value});
    };
    if (arguments.has("--empty-ends")) add({"fade_in", "fade_out"}, detail::format_number(app::default_fade.count()));
    if (const auto colour = arguments.value("--colour"))
        add({"top_colour", "bottom_colour"}, detail::format_colour(detail::parse_colour("--colour", *colour)));
    // A hold from a settings file would otherwise override the flag.
    if (arguments.has("--formed-hold")) add({"hold"}, "auto");
    const auto background = arguments.value("--background");
    if (!background) return values;
    if (arguments.has("--backdrop")) throw Error{"--background and --backdrop cannot be used together"};
    const bool is_opaque = detail::parse_background("--background", *background) != transparent;
    add({"backdrop"}, "none");
    add({"draw_background"}, is_opaque ? "on" : "off");
    if (!is_opaque) return values;
    add({"background_top", "background_bottom"}, *background);
    add({"glow"}, "0");
    return values;
}

std::vector<detail::NamedValue> flag_values(const Arguments& arguments) {
    std::vector<detail::NamedValue> values = shorthand_values(arguments);
    const auto add = [&](std::string_view name) {
        const std::string flag = detail::flag_of(name);
        for (const std::string& text : arguments.values(flag)) {
            if (name == "sound" || text == arguments.value(flag)) values.push_back({flag, text});
        }
    };
    add("preset");
    for (const OptionInfo& option : option_table()) add(option.name);
    for (const auto& key : detail::film_keys()) add(key.name);
    return values;
}

void check_slides_of_file(const WordJob& job) {
    for (std::size_t i = 0; i < job.settings.slides.size(); ++i) {
        const Settings::Slide& slide = job.settings.slides[i];
        if (!slide.logo.empty() || !detail::trimmed(slide.text).empty()) continue;
        throw Error{"'" + job.settings_file.string() + "': slides[" + std::to_string(i) +
                    R"(] has nothing to show: give it a "text", a "logo" or a "photo", or remove it)"};
    }
}

}  // namespace

void add_key_flags(Arguments& arguments, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
        const auto& key = *detail::find_film_key(name);
        if (key.placeholder.empty()) {
            arguments.add_switch(detail::flag_of(name), std::string{key.help});
        } else {
            arguments.add_value(detail::flag_of(name), std::string{key.placeholder}, std::string{key.help});
        }
    }
}

void add_word_flags(Arguments& arguments) {
    add_slide_flags(arguments);
    arguments.add_value("--config", "FILE", "Settings saved from the player; flags override them");
    arguments.add_value("--preset", detail::choices<Preset>(), "The look and motion to start from");
    arguments.add_value("--colour,--color", "COLOUR", "One flat colour for the text, or for a logo that stands alone");
    arguments.add_value("--background", "COLOUR|transparent", "One flat colour behind the sand, or none");
    arguments.add_switch("--empty-ends", "Fade in from an empty frame and out to one, as overlays need");
    add_key_flags(arguments, {"size", "fps", "backdrop", "sound", "max_size", "quality", "reduced_motion"});
    for (const OptionInfo& option : option_table()) {
        const bool everyday = std::ranges::count(everyday_options, option.name) > 0;
        const std::string range =
            option.range.bounded() ? " (" + option.accepted_values() + ", " + std::string{option.unit} + ")" : "";
        std::string names = detail::flag_of(option.name);
        if (const std::size_t at = names.find("colour"); at != std::string::npos)
            names += "," + std::string{names}.replace(at, std::size("colour") - 1, "color");
        arguments.add_value(names, option.range.bounded() ? "N" : option.accepted_values(),
                            std::string{option.help} + range,
                            everyday ? Arguments::Listed::always : Arguments::Listed::in_full_help);
    }
    arguments.suggest_with(detail::suggest_option);
}

WordJob read_word_flags(const Arguments& arguments, BareWords words) {
    WordJob job;
    Settings& settings = job.settings;
    job.settings_file = arguments.value("--config").value_or("");
    settings = arguments.has("--config") ? load_settings(job.settings_file) : starting_settings();
    const Settings in_file = settings;
    const std::vector<detail::NamedValue> typed = slide_values(arguments, words);
    std::vector<Settings::Slide> slides;
    if (!typed.empty()) slides = detail::slides_from_values(typed, settings.slides);
    detail::apply_values(settings, flag_values(arguments), slides_for_feed(slides, arguments, in_file));
    // With no text to paint, a colour can only be meant for the logos.
    const bool has_text = settings.feed || std::ranges::any_of(settings.slides, [](const Settings::Slide& slide) {
                              return !slide.text.empty();
                          });
    if (arguments.has("--colour") && !arguments.has("--logo-colours") && !has_text)
        settings.options.logo_colours = LogoColours::sand;
    if (typed.empty() && !settings.feed) check_slides_of_file(job);
    // Windows spells the names of days and months by the locale of characters.
    if (settings.feed && settings.feed->kind == Settings::Feed::Kind::clock) {
        for (const int part : {LC_TIME, LC_CTYPE}) std::setlocale(part, "");
    }
    // A font file whose name has no ending gets a folder in front, or it would be taken for a family.
    std::string& font = settings.options.font;
    if (std::error_code ignored; arguments.has("--font") && font.find_first_of("./") == std::string::npos &&
                                 std::filesystem::is_regular_file(font, ignored))
        font.insert(0, "./");
    for (const auto& [flag, value] : arguments.in_order()) {
        if (flag == "--text-file") job.text_files.emplace_back(value);
    }
    job.before_flags = in_file;
    if (job.settings_file == standard_input) job.settings_file.clear();
    return job;
}

void check_options_apply(const Arguments& arguments, const Settings& settings) {
    Options typed;
    for (const OptionInfo& option : option_table()) {
        if (arguments.has(detail::flag_of(option.name))) option.copy(typed, settings.options);
    }
    const std::vector<std::string> unused = unused_options(typed, detail::use_of(settings));
    if (!unused.empty()) throw Error{detail::flag_of(unused.front())};
    for (const char* name : {"in", "enter", "out", "exit"}) {
        if (!arguments.has(detail::flag_of(name)) || app::has_effect(name, settings)) continue;
        report_warning(detail::flag_of(name) + " is left out, since this mode has no such part: use --mode in-out");
    }
}

}  // namespace sandglyph::player
