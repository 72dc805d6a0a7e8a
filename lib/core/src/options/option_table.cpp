#include "options/option_table.hpp"

#include <sandglyph/error.hpp>

#include <array>
#include <charconv>
#include <type_traits>

namespace sandglyph::detail {
namespace {

constexpr Range share{0, 1};
constexpr Range hold{0, 3600};
constexpr Range motion_time{0.05, 60};

// clang-format off
constexpr auto rows = std::to_array<OptionRow>({
    {"seed", &Options::seed, {}, "", "The same seed gives the same film"},
    {"mode", &Options::mode, {}, "", "Which phases play"},

    {"font", &Options::font, {}, "", "A font file to use in place of the bundled font"},
    {"text_size", &Options::text_size, {1, 16384}, "px", "Size of the em; shrunk if the canvas is too small"},
    {"max_text_size", &Options::max_text_size, {1, 4000}, "pt", "Largest size of fitted text"},
    {"max_text_size_of_width", &Options::max_text_size_of_width, {0.01, 4}, "of the width", "Largest size of fitted text"},
    {"max_text_size_of_height", &Options::max_text_size_of_height, {0.01, 4}, "of the height", "Largest size of fitted text"},
    {"text_box_width", &Options::text_box_width, {0.01, 1}, "of the width", "Room that fitted text may fill"},
    {"text_box_height", &Options::text_box_height, {0.01, 1}, "of the height", "Room that fitted text may fill"},
    {"text_y", &Options::text_y, share, "of the height", "Distance from the top to the text's centre"},

    {"grain", &Options::grain, {1, 256}, "px", "Side of a grain"},
    {"auto_grain", &Options::auto_grain, {1, 64}, "px", "Side of a grain, if none is given, where the canvas's shorter side is 1080"},
    {"threshold", &Options::threshold, {0, 254}, "of 255", "A cell holds a grain if its alpha is above this"},
    {"smooth_edges", &Options::smooth_edges, {}, "", "Make a grain on the outline only as opaque as it is covered"},

    {"top_colour", &Options::top_colour, {}, "", "Colour of the text's top"},
    {"bottom_colour", &Options::bottom_colour, {}, "", "Colour of the text's foot"},
    {"texture", &Options::texture, share, "share", "How much lighter or darker a grain may be"},
    {"specks", &Options::specks, share, "share", "Grains that are much lighter or darker"},
    {"relief", &Options::relief, {0, 2}, "times", "Strength of the light on the word"},
    {"pile_light", &Options::pile_light, {0, 2}, "times", "Strength of the light on the pile"},
    {"streak", &Options::streak, {0, 0.1}, "s", "A moving grain is smeared over the path of this much time"},

    {"draw_background", &Options::draw_background, {}, "", "Paint the background; otherwise it is transparent"},
    {"background_top", &Options::background_top, {}, "", "Colour of the background's top"},
    {"background_bottom", &Options::background_bottom, {}, "", "Colour of the background's foot"},
    {"glow", &Options::glow, share, "share", "How much of the sand's colour lights the background"},

    {"formed_hold", &Options::formed_hold, hold, "s", "How long the word stands whole"},

    {"release_time", &Options::release_time, motion_time, "s", "How long the word takes to crumble"},
    {"release_ease", &Options::release_ease, share, "share", "0 for a steady flow, 1 for one that swells and ebbs"},
    {"edge_bias", &Options::edge_bias, {1, 100}, "times", "How much likelier chance is to take an edge grain"},
    {"release_chance", &Options::release_chance, share, "weight", "Part of chance in the order of release"},
    {"release_depth", &Options::release_depth, share, "weight", "Part of depth inside the shape"},
    {"release_noise", &Options::release_noise, share, "weight", "Part of smooth noise, which takes bites"},
    {"release_sweep", &Options::release_sweep, share, "weight", "Part of a sweep from left to right"},

    {"gravity", &Options::gravity, {50, 20000}, "pt/s²", "Downward pull"},
    {"drag", &Options::drag, {0, 0.1}, "share", "Speed that a grain loses in 1/60 s"},
    {"drag_spread", &Options::drag_spread, share, "share", "How much a grain's drag may differ"},
    {"drift", &Options::drift, {0, 5000}, "pt/s²", "The most that a grain's own sideways push can be"},
    {"min_drift_interval", &Options::min_drift_interval, motion_time, "s", "Shortest time between a grain's picks of a push"},
    {"max_drift_interval", &Options::max_drift_interval, motion_time, "s", "Longest time between a grain's picks of a push"},
    {"drift_rate", &Options::drift_rate, {0, 60}, "1/s", "How fast a grain's push nears the one picked"},
    {"wind", &Options::wind, {0, 5000}, "pt/s²", "Push of the eddies that all grains share"},
    {"bounce", &Options::bounce, share, "share", "Grains that bounce as they land"},

    {"slump_passes", &Options::slump_passes, {1, 30}, "per 1/60 s", "Steps of the sand rule for 3 pt grains; finer ones get more"},
    {"pile_angle", &Options::pile_angle, {15, 45}, "degrees", "Slope of the pile; at 45 the sand rule alone shapes it"},
    {"piled_hold", &Options::piled_hold, hold, "s", "How long the pile rests"},

    {"pairing", &Options::pairing, {}, "", "How the pile's grains are matched with the word's cells"},
    {"flight_time", &Options::flight_time, motion_time, "s", "How long a grain flies back"},
    {"flight_spread", &Options::flight_spread, {0, 0.9}, "share", "How much a grain's flight time may differ"},
    {"reform_delay", &Options::reform_delay, {0, 60}, "s", "The longest that a grain waits before it flies"},
    {"arc", &Options::arc, share, "of the height", "How far a flight bows upward"},
    {"wobble", &Options::wobble, {0, 1000}, "pt", "Each grain's own sway in flight"},
    {"gust", &Options::gust, {0, 1000}, "pt", "The sway that neighbours share in flight"},
});
// clang-format on

template <typename Value>
std::optional<double> as_number(const Value& value) {
    if constexpr (std::is_same_v<Value, Seconds>) {
        return value.count();
    } else if constexpr (requires { value.has_value(); }) {
        return value ? as_number(*value) : std::nullopt;
    } else if constexpr (std::is_arithmetic_v<Value>) {
        return static_cast<double>(value);
    } else {
        return std::nullopt;
    }
}

}  // namespace

std::span<const OptionRow> option_table() {
    return rows;
}

std::string format_number(double number) {
    constexpr int digits_of_a_float = 6;
    std::array<char, 32> text{};
    const auto written =
        std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::general, digits_of_a_float);
    return {text.data(), written.ptr};
}

std::string format_range(Range range) {
    return format_number(range.least) + " to " + format_number(range.most);
}

void check_range(double number, Range range, std::string_view label) {
    // Most options are floats, and 0.01F is just below 0.01.
    constexpr double slack = 1e-7;
    if (number >= range.least * (1 - slack) && number <= range.most * (1 + slack)) return;
    throw Error{std::string{label} + ": " + format_number(number) + " is out of range (" + format_range(range) + ")"};
}

void check_option(const OptionRow& row, const Options& options, std::string_view label) {
    const auto number = std::visit([&](auto member) { return as_number(options.*member); }, row.member);
    if (number && row.range.bounded()) check_range(*number, row.range, label);
}

void check_options(const Options& options) {
    for (const OptionRow& row : rows) check_option(row, options, row.name);
}

}  // namespace sandglyph::detail
