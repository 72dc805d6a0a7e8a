#include "options/option_table.hpp"

#include <sandglyph/error.hpp>

#include <array>
#include <cmath>
#include <type_traits>

namespace sandglyph::detail {
namespace {

using enum OptionGroup;

constexpr bool fine_near_zero = true;
constexpr Range zero_to_one{0, 1};
constexpr Range fraction_of_canvas{0.01, 1};
constexpr Range logo_box_range{0.01, 2};
constexpr Range weighting{0, 10, fine_near_zero};
constexpr Range hold_time{0, 3600, fine_near_zero};
constexpr Range motion_time{0.05, 60, fine_near_zero};

// clang-format off
constexpr auto all_rows = std::to_array<OptionRow>({
    {playing, "duration", &Options::duration, {0.1, 3600, fine_near_zero}, "s", "Play faster or slower, so that one cycle takes just this long"},
    {playing, "hold", &Options::hold, hold_time, "s", "How long each shape stands whole, whatever the duration", 2},
    {playing, "mode", &Options::mode, {}, "", "Which phases play"},
    {playing, "transition", &Options::transition, {}, "", "Whether a slide falls to a pile, or flies straight into the next", 2},
    {playing, "fade_in", &Options::fade_in, {0, 60, fine_near_zero}, "s", "How long the sand takes to appear out of an empty picture"},
    {playing, "fade_out", &Options::fade_out, {0, 60, fine_near_zero}, "s", "How long the sand takes to disappear at the end"},
    {playing, "formed_hold", &Options::formed_hold, hold_time, "s", "How long the shape stands whole if there is no hold; a duration scales it"},
    {playing, "piled_hold", &Options::piled_hold, hold_time, "s", "How long the pile rests"},
    {playing, "seed", &Options::seed, {}, "", "The same seed gives the same film"},
    {playing, "threads", &Options::threads, {1, 64, fine_near_zero}, "in all", "How many threads share each frame; the picture is the same. The player takes one for each core, up to 8"},

    {text, "heading", &Options::heading, {}, "", "A smaller line that stands above a text, a clock or a countdown", 2},
    {text, "font", &Options::font, {}, "", "A font file or an installed family, in place of the bundled font"},
    {text, "font_face", &Options::font_face, {0, 255, fine_near_zero}, "from 0", "Which font of a collection file"},
    {text, "weight", &Options::weight, {100, 1000}, "400 is regular", "Thickness of the strokes; by default the font's heaviest"},
    {text, "language", &Options::language, {}, "", "Whose letter forms to use, as ja or zh-TW; by default the text shows it", 2},
    {text, "letter_spacing", &Options::letter_spacing, {-0.3, 2}, "em", "Room added between letters that do not join"},
    {text, "line_spacing", &Options::line_spacing, {0.5, 4}, "times", "Distance between lines"},
    {text, "align", &Options::align, {}, "", "How the lines are set against each other"},
    {text, "wrap", &Options::wrap, {}, "", "Break lines where that makes the text larger"},
    {text, "text_size", &Options::text_size, {1, 16384, fine_near_zero}, "px", "Size of the em; shrunk if the canvas is too small"},
    {text, "max_text_size", &Options::max_text_size, {1, 4000, fine_near_zero}, "pt", "Largest size of fitted text"},
    {text, "max_text_size_of_width", &Options::max_text_size_of_width, {0.01, 4}, "of the width", "Largest size of fitted text"},
    {text, "max_text_size_of_height", &Options::max_text_size_of_height, {0.01, 4}, "of the height", "Largest size of fitted text"},
    {text, "text_box_width", &Options::text_box_width, fraction_of_canvas, "of the width", "Room that fitted text may fill"},
    {text, "text_box_height", &Options::text_box_height, fraction_of_canvas, "of the height", "Room that fitted text may fill"},
    {text, "position_x", &Options::position_x, zero_to_one, "of the width", "Distance from the left to the centre of the text or logo"},
    {text, "position_y", &Options::position_y, zero_to_one, "of the height", "Distance from the top to the centre of the text or logo"},

    {logo, "logo_background", &Options::logo_background, {}, "", "What becomes of a logo's background"},
    {logo, "logo_threshold", &Options::logo_threshold, {0, 254}, "of 255", "Colours this near the background's are removed with it"},
    {logo, "logo_colours", &Options::logo_colours, {}, "", "A logo's own colours, made legible or exact, or the text's gradient"},
    {logo, "logo_width", &Options::logo_width, logo_box_range, "of the width", "Room that a logo may fill; past 1 it is cropped"},
    {logo, "logo_height", &Options::logo_height, logo_box_range, "of the height", "Room that a logo and its caption may fill"},
    {logo, "caption_size", &Options::caption_size, {1, 1000, fine_near_zero}, "pt", "Largest size of a caption or a heading"},

    {grains, "finish", &Options::finish, {}, "", "Whether a whole shape is sand, or the artwork itself, sharp and in its exact colours", 2},
    {grains, "grain", &Options::grain, {1, 256, fine_near_zero}, "px", "Side of a grain"},
    {grains, "auto_grain", &Options::auto_grain, {1, 64, fine_near_zero}, "px", "Side of a grain, if none is given, where the canvas's shorter side is 1080"},
    {grains, "min_grains_per_em", &Options::min_grains_per_em, {1, 200}, "grains", "If no grain is given, small text gets finer ones to have this many"},
    {grains, "threshold", &Options::threshold, {0, 254}, "of 255", "A cell holds a grain if its alpha is above this"},
    {grains, "smooth_edges", &Options::smooth_edges, {}, "", "Make a grain on the outline only as opaque as it is covered"},
    {grains, "snap", &Options::snap, {}, "", "Draw moving grains on whole cells"},
    {grains, "bevel", &Options::bevel, zero_to_one, "fraction", "Darkness of the edge that makes grains of 4 px and up look like tiles"},
    {grains, "grain_variety", &Options::grain_variety, {0, 2}, "times", "How much loose grains differ in size; at 0, with no streak, they are flat squares", 2},
    {grains, "surface", &Options::surface, {}, "", "The pattern on the face of text; logos keep their own", 2},
    {grains, "thickness", &Options::thickness, {0, 40}, "pt", "Depth of a solid shape, which is lit by its slopes", 2},

    {colours, "top_colour", &Options::top_colour, {}, "", "Colour of the text's top"},
    {colours, "bottom_colour", &Options::bottom_colour, {}, "", "Colour of the text's foot"},
    {colours, "gradient_angle", &Options::gradient_angle, {-180, 180}, "degrees", "How far the gradient is turned clockwise"},
    {colours, "shade_colour", &Options::shade_colour, {}, "", "Tint of the shadows"},
    {colours, "texture", &Options::texture, zero_to_one, "fraction", "How much lighter or darker a grain may be"},
    {colours, "specks", &Options::specks, zero_to_one, "fraction", "Grains that are much lighter or darker"},
    {colours, "relief", &Options::relief, {0, 2}, "times", "Strength of the light on the word"},
    {colours, "pile_light", &Options::pile_light, {0, 2}, "times", "Strength of the light on the pile; at 0 it is flat, and not a round heap"},
    {colours, "self_shadow", &Options::self_shadow, zero_to_one, "fraction", "Strength of the shade that loose grains cast on each other", 2},
    {colours, "glints", &Options::glints, {0, 60, fine_near_zero}, "a second", "Grains that flash while the shape stands, which is then never at rest", 2},
    {colours, "streak", &Options::streak, {0, 0.1}, "s", "A moving grain is smeared over the path of this much time"},
    {colours, "bloom", &Options::bloom, {0, 10, fine_near_zero}, "times", "Strength of the light that grains in the air shed"},
    {colours, "heat", &Options::heat, zero_to_one, "fraction", "How far loose grains flare up and cool"},
    {colours, "hot_colour", &Options::hot_colour, {}, "", "Colour of a grain as it flares"},
    {colours, "cool_colour", &Options::cool_colour, {}, "", "Colour of a grain as it cools"},

    {background, "draw_background", &Options::draw_background, {}, "", "Paint the background; otherwise it is transparent"},
    {background, "background_top", &Options::background_top, {}, "", "Colour of the background's top"},
    {background, "background_bottom", &Options::background_bottom, {}, "", "Colour of the background's foot"},
    {background, "glow", &Options::glow, zero_to_one, "fraction", "How much of the sand's colour lights the background and the floor"},
    {background, "floor_height", &Options::floor_height, {0, 0.5}, "of the height", "Room below the pile, where a floor is seen; less if the shape needs it", 2},
    {background, "shadows", &Options::shadows, zero_to_one, "fraction", "Darkness of the shadows on the floor", 2},

    {release, "release_pattern", &Options::release_pattern, {}, "", "Where the shape starts to crumble"},
    {release, "release_time", &Options::release_time, motion_time, "s", "How long the shape takes to crumble"},
    {release, "release_ease", &Options::release_ease, zero_to_one, "fraction", "0 for a steady flow, 1 for one that swells and ebbs"},
    {release, "edge_bias", &Options::edge_bias, {1, 100, fine_near_zero}, "times", "How much likelier chance is to take an edge grain"},
    {release, "release_chance", &Options::release_chance, weighting, "weight", "Part of chance in the order of release, where the pattern's is 1"},
    {release, "release_depth", &Options::release_depth, weighting, "weight", "Part of depth inside the shape"},
    {release, "release_noise", &Options::release_noise, weighting, "weight", "Part of smooth noise, which takes bites"},
    {release, "cracks", &Options::cracks, zero_to_one, "fraction", "Darkness of the cracks that run ahead of the crumbling", 2},
    {release, "clumps", &Options::clumps, zero_to_one, "fraction", "Part of the shape that falls in whole pieces", 2},

    {air, "gravity", &Options::gravity, {-20000, 20000, fine_near_zero}, "pt/s²", "Downward pull; under 50 the sand cannot pile, so it fades"},
    {air, "wind", &Options::wind, {-5000, 5000, fine_near_zero}, "pt/s²", "Steady push to the right"},
    {air, "turbulence", &Options::turbulence, {0, 5000, fine_near_zero}, "pt/s²", "Push of the eddies that all grains share"},
    {air, "drag", &Options::drag, {0, 0.1}, "fraction", "Speed that a grain loses in 1/60 s"},
    {air, "drag_spread", &Options::drag_spread, zero_to_one, "fraction", "How much a grain's drag may differ"},
    {air, "drift", &Options::drift, {0, 5000, fine_near_zero}, "pt/s²", "The most that a grain's own sideways push can be"},
    {air, "min_drift_interval", &Options::min_drift_interval, motion_time, "s", "Shortest time between a grain's picks of a push"},
    {air, "max_drift_interval", &Options::max_drift_interval, motion_time, "s", "Longest time between a grain's picks of a push"},
    {air, "drift_rate", &Options::drift_rate, {0, 60, fine_near_zero}, "1/s", "How fast a grain's push nears the one picked"},
    {air, "dust", &Options::dust, {0, 4}, "times", "Amount of dust, which is smoke if there is heat", 2},

    {landing, "vanish", &Options::vanish, {}, "", "Let loose grains fade away, and never land"},
    {landing, "vanish_time", &Options::vanish_time, motion_time, "s", "The longest that a fading grain lasts"},
    {landing, "vanish_spread", &Options::vanish_spread, zero_to_one, "fraction", "How much less most of them last"},
    {landing, "bounce", &Options::bounce, zero_to_one, "fraction", "Grains that bounce as they land"},
    {landing, "slump_passes", &Options::slump_passes, {1, 30}, "per 1/60 s", "Steps of the sand rule for 3 pt grains; finer ones get more"},
    {landing, "pile_angle", &Options::pile_angle, {15, 45}, "degrees", "Slope of the pile; at 45 the sand rule alone shapes it"},
    {landing, "strays", &Options::strays, zero_to_one, "fraction", "Amount of single grains on the floor round the pile", 2},
    {landing, "avalanches", &Options::avalanches, zero_to_one, "fraction", "Strength of the slides on a growing pile", 2},

    {reform, "reform_pattern", &Options::reform_pattern, {}, "", "Which part of the shape is rebuilt first"},
    {reform, "flight_time", &Options::flight_time, motion_time, "s", "How long a grain flies back"},
    {reform, "flight_spread", &Options::flight_spread, {0, 0.9}, "fraction", "How much a grain's flight time may differ"},
    {reform, "reform_delay", &Options::reform_delay, {0, 60, fine_near_zero}, "s", "The longest that a grain waits before it flies"},
    {reform, "arc", &Options::arc, zero_to_one, "of the height", "How far a flight bows upward"},
    {reform, "wobble", &Options::wobble, {0, 1000, fine_near_zero}, "pt", "Each grain's own sway in flight"},
    {reform, "gust", &Options::gust, {0, 1000, fine_near_zero}, "pt", "The sway that neighbours share in flight"},
    {reform, "swirl", &Options::swirl, {0, 4}, "turns", "How often the sand whirls round on its way"},
    {reform, "settle", &Options::settle, zero_to_one, "fraction", "How early grains get near their cells, to settle into them slowly", 2},
    {reform, "shine", &Options::shine, {0, 2}, "times", "Strength of the light that passes over the shape as it becomes whole", 2},
});
// clang-format on

template <typename Value>
std::optional<double> as_number(const Value& value) {
    if constexpr (std::is_same_v<Value, Seconds>) {
        return value.count();
    } else if constexpr (Optional<Value>) {
        return value ? as_number(*value) : std::nullopt;
    } else if constexpr (std::is_arithmetic_v<Value>) {
        return static_cast<double>(value);
    } else {
        return std::nullopt;
    }
}

}  // namespace

std::span<const OptionRow> option_table() {
    return all_rows;
}

std::optional<double> number_of(const OptionRow& row, const Options& options) {
    return std::visit([&](auto member) { return as_number(options.*member); }, row.member);
}

void check_option(const OptionRow& row, const Options& options, std::string_view label) {
    const auto number = number_of(row, options);
    if (number && row.range.bounded()) check_range(*number, row.range, label);
}

void check_options(const Options& options) {
    for (const OptionRow& row : all_rows) check_option(row, options, row.name);
}

bool differs(const OptionRow& row, const Options& a, const Options& b) {
    return std::visit([&](auto member) { return a.*member != b.*member; }, row.member);
}

bool any_differs(const Options& a, const Options& b, std::initializer_list<OptionGroup> groups) {
    return std::ranges::any_of(all_rows, [&](const OptionRow& row) {
        return (groups.size() == 0 || std::ranges::count(groups, row.group) > 0) && differs(row, a, b);
    });
}

void copy_option(const OptionRow& row, Options& to, const Options& from) {
    std::visit([&](auto member) { to.*member = from.*member; }, row.member);
}

Options with_changes(Options options, const Options& before, const Options& after) {
    for (const OptionRow& row : all_rows) {
        if (differs(row, before, after)) copy_option(row, options, after);
    }
    return options;
}

}  // namespace sandglyph::detail
