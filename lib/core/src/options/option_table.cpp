#include "options/option_table.hpp"

#include <algorithm>
#include <array>

namespace sandglyph {
namespace {
namespace table {

using enum EffectPart;
using enum OptionGroup;
using enum OptionUse;

// Where options apply, by what they need: any sand, sand that falls, a floor of its own, and so on.
constexpr EnumSet all_sand{film, slide, feed, morphing_feed, label, copy, living_word};
constexpr EnumSet falling{film, slide, feed, morphing_feed, copy, living_word};
constexpr EnumSet grounded{film, slide, feed, morphing_feed, copy};
// A morph is too short for dust to settle, or for a shine or a swirl to pass.
constexpr EnumSet unhurried{film, slide, feed, copy};
constexpr EnumSet phased{film, copy, living_word};
constexpr EnumSet directed{film, feed, morphing_feed, copy};
constexpr EnumSet painted{film, slide, feed, morphing_feed, label, copy};
constexpr EnumSet textured{film, slide, feed, morphing_feed, label, living_word};
constexpr EnumSet sand_text{film, slide, feed, morphing_feed, label};
constexpr EnumSet lettered{film, slide, feed, morphing_feed, label, material_word};
constexpr EnumSet laid_out{film, slide, feed, morphing_feed, material_word};

constexpr bool fine_near_zero = true;
constexpr Range zero_to_one{0, 1};
constexpr Range fraction_of_canvas{0.01, 1};
constexpr Range logo_box_range{0.01, 2};
constexpr Range weighting{0, 10, fine_near_zero};
constexpr Range hold_time{0, 3600, fine_near_zero};
constexpr Range cue_time{0.1, 60, fine_near_zero};
constexpr Range motion_time{0.05, 60, fine_near_zero};

// clang-format off
constexpr auto rows = std::to_array<OptionInfo>({
    {playing, "duration", &Options::duration, {effect}, {film, feed, morphing_feed, copy, material_word, scene}, {0.1, 3600, fine_near_zero}, "s", "Play faster or slower, so that one cycle takes just this long"},
    {playing, "in", &Options::in, {plan, effect}, directed, cue_time, "s", "How long each shape takes to arrive"},
    {playing, "hold", &Options::hold, {painter}, {film, feed, morphing_feed, copy, living_word}, hold_time, "s", "How long each shape stands whole, whatever the duration"},
    {playing, "out", &Options::out, {plan, effect}, directed, cue_time, "s", "How long each shape takes to leave"},
    {playing, "enter", &Options::enter, {plan, stencils, effect}, directed, {}, "", "Where the sand comes from"},
    {playing, "exit", &Options::exit, {plan, stencils, effect}, directed, {}, "", "Where the sand goes"},
    {playing, "order", &Options::order, {plan, stencils}, directed, {}, "", "Which parts come and go one after another, in reading order"},
    {playing, "stage", &Options::stage, {painter, backdrop, plan, stencils, effect}, {film, feed, morphing_feed}, {}, "", "One flat sheet, or in three dimensions, a solid on the ground or a shape in a bed of sand"},
    {playing, "camera", &Options::camera, {painter}, {film}, {}, "", "How the camera moves in three dimensions"},
    {playing, "mode", &Options::mode, {stencils}, {film, feed, morphing_feed, copy, living_word}, {}, "", "Which phases play"},
    {playing, "transition", &Options::transition, {}, {film, feed, morphing_feed}, {}, "", "Whether a slide falls to a pile, or flies straight into the next"},
    {playing, "fade_in", &Options::fade_in, {painter, effect}, {film, feed, morphing_feed, copy}, {0, 60, fine_near_zero}, "s", "How long the sand takes to appear out of an empty picture"},
    {playing, "fade_out", &Options::fade_out, {painter, effect}, {film, feed, morphing_feed, copy}, {0, 60, fine_near_zero}, "s", "How long the sand takes to disappear at the end"},
    {playing, "formed_hold", &Options::formed_hold, {painter}, phased, hold_time, "s", "How long the shape stands whole if there is no hold; a duration scales it"},
    {playing, "piled_hold", &Options::piled_hold, {}, phased, hold_time, "s", "How long the pile rests"},
    {playing, "seed", &Options::seed, {painter, plan}, {film, feed, morphing_feed, label, copy, living_word, material_word, scene}, {}, "", "The same seed gives the same film"},
    {playing, "threads", &Options::threads, {effect}, {film, feed, morphing_feed, label, copy}, {1, 64, fine_near_zero}, "in all", "How many threads share each frame; the picture is the same. The player takes one for each core, up to 8"},

    {text, "heading", &Options::heading, {stencils}, laid_out, {}, "", "A smaller line that stands above a text, a clock or a countdown"},
    {text, "font", &Options::font, {stencils}, lettered, {}, "", "A font file or an installed family, in place of the bundled font"},
    {text, "font_face", &Options::font_face, {stencils}, lettered, {0, 255, fine_near_zero}, "from 0", "Which font of a collection file"},
    {text, "weight", &Options::weight, {stencils}, lettered, {100, 1000}, "400 is regular", "Thickness of the strokes; by default the font's heaviest"},
    {text, "language", &Options::language, {stencils}, lettered, {}, "", "Whose letter forms to use, as ja or zh-TW; by default the text shows it"},
    {text, "letter_spacing", &Options::letter_spacing, {stencils}, lettered, {-0.3, 2}, "em", "Room added between letters that do not join"},
    {text, "line_spacing", &Options::line_spacing, {stencils}, lettered, {0.5, 4}, "times", "Distance between lines"},
    {text, "align", &Options::align, {stencils}, lettered, {}, "", "How the lines are set against each other"},
    {text, "wrap", &Options::wrap, {stencils}, laid_out, {}, "", "Break lines where that makes the text larger"},
    {text, "text_size", &Options::text_size, {stencils}, lettered, {1, 16384, fine_near_zero}, "px", "Size of the em; shrunk if the canvas is too small"},
    {text, "max_text_size", &Options::max_text_size, {stencils}, laid_out, {1, 4000, fine_near_zero}, "pt", "Largest size of fitted text"},
    {text, "max_text_size_of_width", &Options::max_text_size_of_width, {stencils}, laid_out, {0.01, 4}, "of the width", "Largest size of fitted text"},
    {text, "max_text_size_of_height", &Options::max_text_size_of_height, {stencils}, laid_out, {0.01, 4}, "of the height", "Largest size of fitted text"},
    {text, "text_box_width", &Options::text_box_width, {stencils}, laid_out, fraction_of_canvas, "of the width", "Room that fitted text may fill"},
    {text, "text_box_height", &Options::text_box_height, {stencils}, laid_out, fraction_of_canvas, "of the height", "Room that fitted text may fill"},
    {text, "anchor", &Options::anchor, {stencils}, laid_out, {}, "", "Where the text or logo stands in the title-safe area"},
    {text, "position_x", &Options::position_x, {stencils}, laid_out, zero_to_one, "of the width", "Distance from the left to the centre of the text or logo"},
    {text, "position_y", &Options::position_y, {stencils}, laid_out, zero_to_one, "of the height", "Distance from the top to the centre of the text or logo"},

    {logo, "logo_background", &Options::logo_background, {stencils}, laid_out, {}, "", "What becomes of a logo's background"},
    {logo, "logo_threshold", &Options::logo_threshold, {stencils}, laid_out, {0, 254}, "of 255", "Colours this near the background's are removed with it"},
    {logo, "logo_colours", &Options::logo_colours, {stencils}, {film, slide, feed, morphing_feed}, {}, "", "A logo's own colours, made legible or exact, or the text's gradient"},
    {logo, "logo_width", &Options::logo_width, {stencils}, laid_out, logo_box_range, "of the width", "Room that a logo may fill; past 1 it is cropped"},
    {logo, "logo_height", &Options::logo_height, {stencils}, laid_out, logo_box_range, "of the height", "Room that a logo and its caption may fill"},
    {logo, "caption_size", &Options::caption_size, {stencils}, laid_out, {1, 1000, fine_near_zero}, "pt", "Size of a caption, and the largest of a heading"},
    {logo, "caption_font", &Options::caption_font, {stencils}, laid_out, {}, "", "A font file or an installed family for the caption"},
    {logo, "caption_colour", &Options::caption_colour, {stencils}, {film, slide, feed, morphing_feed}, {}, "", "One flat colour for the caption"},
    {logo, "caption_delay", &Options::caption_delay, {plan, stencils, effect}, {film, feed, morphing_feed}, {0, 60, fine_near_zero}, "s", "How much later than its shape a caption is whole"},

    {grains, "finish", &Options::finish, {painter, plan, stencils}, painted, {}, "", "Whether a whole shape is sand, or the artwork itself, sharp and in its exact colours"},
    {grains, "grain", &Options::grain, {stencils}, {film, slide, feed, morphing_feed, label, copy, material_word, scene}, {1, 256, fine_near_zero}, "px", "Side of a grain"},
    {grains, "auto_grain", &Options::auto_grain, {stencils}, sand_text, {1, 64, fine_near_zero}, "px", "Side of a grain, if none is given, where the canvas's shorter side is 1080"},
    {grains, "min_grains_per_em", &Options::min_grains_per_em, {stencils}, sand_text, {1, 200}, "grains", "If no grain is given, small text gets finer ones to have this many"},
    {grains, "threshold", &Options::threshold, {stencils}, sand_text, {0, 254}, "of 255", "A cell holds a grain if its alpha is above this"},
    {grains, "smooth_edges", &Options::smooth_edges, {painter, stencils}, painted, {}, "", "Make a grain on the outline only as opaque as it is covered"},
    {grains, "snap", &Options::snap, {painter}, all_sand, {}, "", "Draw moving grains on whole cells"},
    {grains, "bevel", &Options::bevel, {painter}, painted, zero_to_one, "fraction", "Darkness of the edge that makes grains of 4 px and up look like tiles"},
    {grains, "grain_variety", &Options::grain_variety, {painter}, all_sand, {0, 2}, "times", "How much loose grains differ in size; at 0 they are flat squares, unless they have both a streak and smooth edges"},
    {grains, "surface", &Options::surface, {plan}, all_sand, {}, "", "The pattern on the face of text; logos keep their own"},
    {grains, "thickness", &Options::thickness, {painter}, all_sand, {0, 40}, "pt", "Depth of a solid shape, which is lit by its slopes"},

    {colours, "top_colour", &Options::top_colour, {stencils}, sand_text, {}, "", "Colour of the text's top"},
    {colours, "bottom_colour", &Options::bottom_colour, {stencils}, sand_text, {}, "", "Colour of the text's foot"},
    {colours, "gradient_angle", &Options::gradient_angle, {stencils}, sand_text, {-180, 180}, "degrees", "How far the gradient is turned clockwise"},
    {colours, "shade_colour", &Options::shade_colour, {painter, plan}, all_sand, {}, "", "Tint of the shadows"},
    {colours, "texture", &Options::texture, {painter, plan}, textured, zero_to_one, "fraction", "How much lighter or darker a grain may be"},
    {colours, "specks", &Options::specks, {plan}, textured, zero_to_one, "fraction", "Grains that are much lighter or darker"},
    {colours, "relief", &Options::relief, {plan}, textured, {0, 2}, "times", "Strength of the light on the word"},
    {colours, "pile_light", &Options::pile_light, {painter}, grounded, {0, 2}, "times", "Strength of the light on the pile; at 0 it is flat, and not a round heap"},
    {colours, "self_shadow", &Options::self_shadow, {painter}, all_sand, zero_to_one, "fraction", "Strength of the shade that loose grains cast on each other"},
    {colours, "glints", &Options::glints, {painter}, all_sand, {0, 60, fine_near_zero}, "a second", "Grains that flash while the shape stands, which is then never at rest"},
    {colours, "streak", &Options::streak, {painter}, all_sand, {0, 0.1}, "s", "A moving grain is smeared over the path of this much time; half a frame if the film has a rate"},
    {colours, "bloom", &Options::bloom, {painter}, all_sand, {0, 10, fine_near_zero}, "times", "Strength of the light that grains in the air shed"},
    {colours, "heat", &Options::heat, {painter}, all_sand, zero_to_one, "fraction", "How far loose grains flare up and cool"},
    {colours, "hot_colour", &Options::hot_colour, {}, all_sand, {}, "", "Colour of a grain as it flares"},
    {colours, "cool_colour", &Options::cool_colour, {}, all_sand, {}, "", "Colour of a grain as it cools"},

    {background, "draw_background", &Options::draw_background, {painter, backdrop, stencils}, painted, {}, "", "Paint the background; otherwise it is transparent"},
    {background, "background_top", &Options::background_top, {painter, backdrop, stencils}, painted, {}, "", "Colour of the background's top"},
    {background, "background_bottom", &Options::background_bottom, {backdrop, stencils}, painted, {}, "", "Colour of the background's foot"},
    {background, "glow", &Options::glow, {painter, backdrop}, painted, zero_to_one, "fraction", "How much of the sand's colour lights the background and the floor"},
    {background, "drop_shadow", &Options::drop_shadow, {painter}, painted, zero_to_one, "fraction", "Darkness of a soft shadow behind the shape; by default only over footage that needs it"},
    {background, "dim", &Options::dim, {painter}, grounded, zero_to_one, "fraction", "How much the footage or the background is darkened while the shape is there"},
    {background, "card", &Options::card, {stencils}, {film, slide, material_word}, {}, "", "Sand of this colour covers the frame, with the text or logo on it, as a stinger needs"},
    {background, "ground_colour", &Options::ground_colour, {painter}, {film, slide, feed, morphing_feed}, {}, "", "Colour of the desert or the bed, in three dimensions"},
    {background, "depth_of_field", &Options::depth_of_field, {painter}, {film, slide, feed, morphing_feed}, {0, 3}, "times", "How much the camera blurs what is nearer or further than the shape, in three dimensions"},
    {background, "floor_height", &Options::floor_height, {painter, backdrop, effect}, grounded, {0, 0.5}, "of the height", "Room below the pile, where a floor is seen; less if the shape needs it"},
    {background, "shadows", &Options::shadows, {painter}, grounded, zero_to_one, "fraction", "Darkness of the shadows on the floor"},

    {release, "release_pattern", &Options::release_pattern, {plan}, falling, {}, "", "Where the shape starts to crumble"},
    {release, "release_time", &Options::release_time, {plan}, falling, motion_time, "s", "How long the shape takes to crumble"},
    {release, "release_ease", &Options::release_ease, {plan}, falling, zero_to_one, "fraction", "0 for a steady flow, 1 for one that swells and ebbs"},
    {release, "edge_bias", &Options::edge_bias, {plan}, falling, {1, 100, fine_near_zero}, "times", "How much likelier chance is to take an edge grain"},
    {release, "release_chance", &Options::release_chance, {plan}, falling, weighting, "weight", "Part of chance in the order of release, where the pattern's is 1"},
    {release, "release_depth", &Options::release_depth, {plan}, falling, weighting, "weight", "Part of depth inside the shape"},
    {release, "release_noise", &Options::release_noise, {plan}, falling, weighting, "weight", "Part of smooth noise, which takes bites"},
    {release, "cracks", &Options::cracks, {plan}, grounded, zero_to_one, "fraction", "Darkness of the cracks that run ahead of the crumbling"},
    {release, "clumps", &Options::clumps, {plan}, grounded, zero_to_one, "fraction", "Part of the shape that falls in whole pieces"},

    {air, "gravity", &Options::gravity, {}, falling, {-20000, 20000, fine_near_zero}, "pt/s²", "Downward pull; under 50 the sand cannot pile, so it fades"},
    {air, "wind", &Options::wind, {}, falling, {-5000, 5000, fine_near_zero}, "pt/s²", "Steady push to the right"},
    {air, "turbulence", &Options::turbulence, {}, falling, {0, 5000, fine_near_zero}, "pt/s²", "Push of the eddies that all grains share"},
    {air, "drag", &Options::drag, {}, falling, {0, 0.1}, "fraction", "Speed that a grain loses in 1/60 s"},
    {air, "drag_spread", &Options::drag_spread, {}, falling, zero_to_one, "fraction", "How much a grain's drag may differ"},
    {air, "drift", &Options::drift, {}, falling, {0, 5000, fine_near_zero}, "pt/s²", "The most that a grain's own sideways push can be"},
    {air, "min_drift_interval", &Options::min_drift_interval, {}, falling, motion_time, "s", "Shortest time between a grain's picks of a push"},
    {air, "max_drift_interval", &Options::max_drift_interval, {}, falling, motion_time, "s", "Longest time between a grain's picks of a push"},
    {air, "drift_rate", &Options::drift_rate, {}, falling, {0, 60, fine_near_zero}, "1/s", "How fast a grain's push nears the one picked"},
    {air, "dust", &Options::dust, {}, unhurried, {0, 4}, "times", "Amount of dust, which is smoke if there is heat"},

    {landing, "vanish", &Options::vanish, {}, falling, {}, "", "Let loose grains fade away, and never land"},
    {landing, "vanish_time", &Options::vanish_time, {}, falling, motion_time, "s", "The longest that a fading grain lasts"},
    {landing, "vanish_spread", &Options::vanish_spread, {}, falling, zero_to_one, "fraction", "How much less most of them last"},
    {landing, "bounce", &Options::bounce, {}, falling, zero_to_one, "fraction", "Grains that bounce as they land"},
    {landing, "slump_passes", &Options::slump_passes, {}, grounded, {1, 30}, "per 1/60 s", "Steps of the sand rule for 3 pt grains; finer ones get more"},
    {landing, "pile_angle", &Options::pile_angle, {painter}, grounded, {15, 45}, "degrees", "Slope of the pile; at 45 the sand rule alone shapes it"},
    {landing, "strays", &Options::strays, {painter}, grounded, zero_to_one, "fraction", "Amount of single grains on the floor round the pile"},
    {landing, "avalanches", &Options::avalanches, {painter}, grounded, zero_to_one, "fraction", "Strength of the slides on a growing pile"},

    {reform, "reform_pattern", &Options::reform_pattern, {plan}, falling, {}, "", "Which part of the shape is rebuilt first"},
    {reform, "flight_time", &Options::flight_time, {plan}, all_sand, motion_time, "s", "How long a grain flies back"},
    {reform, "flight_spread", &Options::flight_spread, {plan}, falling, {0, 0.9}, "fraction", "How much a grain's flight time may differ"},
    {reform, "reform_delay", &Options::reform_delay, {plan}, falling, {0, 60, fine_near_zero}, "s", "The longest that a grain waits before it flies"},
    {reform, "arc", &Options::arc, {}, all_sand, zero_to_one, "of the height", "How far a flight bows upward"},
    {reform, "wobble", &Options::wobble, {}, all_sand, {0, 1000, fine_near_zero}, "pt", "Each grain's own sway in flight"},
    {reform, "gust", &Options::gust, {}, all_sand, {0, 1000, fine_near_zero}, "pt", "The sway that neighbours share in flight"},
    {reform, "swirl", &Options::swirl, {}, {film, slide, feed, copy, living_word}, {0, 4}, "turns", "How often the sand whirls round on its way"},
    {reform, "settle", &Options::settle, {plan}, all_sand, zero_to_one, "fraction", "How early grains get near their cells, to settle into them slowly"},
    {reform, "shine", &Options::shine, {painter}, unhurried, {0, 2}, "times", "Strength of the light that passes over the shape as it becomes whole"},
});
// clang-format on

}  // namespace table
}  // namespace

std::span<const OptionInfo> option_table() {
    return table::rows;
}

void detail::check_options(const Options& options) {
    for (const OptionInfo& option : table::rows) {
        const auto number = option.number(options);
        if (number && option.range.bounded()) check_range(*number, option.range, option.name);
    }
}

bool detail::acts_on(ShapeStage stage, const OptionInfo& option) {
    constexpr auto flat_only =
        std::to_array<std::string_view>({"snap", "bevel", "pile_light", "glints", "bloom", "glow", "drop_shadow", "dim",
                                         "floor_height", "slump_passes", "strays"});
    constexpr auto depth_only = std::to_array<std::string_view>({"camera", "ground_colour", "depth_of_field"});
    return (stage == ShapeStage::flat ? std::ranges::count(depth_only, option.name)
                                      : std::ranges::count(flat_only, option.name)) == 0;
}

Options detail::with_changes(Options options, const Options& before, const Options& after) {
    for (const OptionInfo& option : table::rows) {
        if (option.differs(before, after)) option.copy(options, after);
    }
    return options;
}

}  // namespace sandglyph
