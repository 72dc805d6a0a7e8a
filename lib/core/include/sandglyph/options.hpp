#pragma once

#include <sandglyph/error.hpp>
#include <sandglyph/font_data.hpp>
#include <sandglyph/types.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sandglyph {

enum class Mode {
    loop,      ///< All five phases, round and round.
    reveal,    ///< From a pile to the last shape, and stop.
    dissolve,  ///< From the first shape to the last one's pile, and stop.
    in_out,    ///< From an empty picture through every shape to an empty one, and stop. The sand never piles.
};

enum class Alignment { left, centre, right };

enum class LogoBackground {
    detect,  ///< Remove it, unless the picture has transparency.
    remove,
    keep,
    invert,  ///< The background is the sand, and the logo a hole in it.
    outer,   ///< Remove it only round the outside, and keep what the logo encloses.
};

enum class LogoColours {
    legible,  ///< Its own, but lighter or darker where they would be lost against the background.
    exact,
    sand,  ///< The gradient that text has.
};

/// Where the shape starts to crumble.
enum class ReleasePattern { sweep, edges, top, bottom, centre, random };

/// Which part of the shape is rebuilt first.
enum class ReformPattern {
    sweep,   ///< From the left, as one gust.
    centre,  ///< From the middle outward.
    bottom,  ///< Layer upon layer.
    random,  ///< Rows pair with rows, and each grain leaves when it likes.
    varied,  ///< Each shape of a sequence takes the next of: from the left, the middle, the right and the foot.
};

/// The pattern on the face of text. Logos and other pictures keep their own.
enum class Surface {
    plain,
    ripples,  ///< As wind leaves on sand.
    strata,   ///< The layers of a sedimentary rock.
    crust,    ///< Dark plates between glowing seams.
    lumps,    ///< As of packed snow.
};

/// How a shape looks while it stands whole.
enum class ShapeFinish {
    sand,
    clean,  ///< It is the artwork itself, sharp and in its exact colours.
};

/// How one shape of a sequence becomes the next.
enum class ShapeTransition {
    pile,
    morph,  ///< Its sand flies straight into the next shape.
};

/// Where the sand of a shape comes from. All but the first two are outside the frame.
enum class Entrance {
    automatic,  ///< From the pile, or if there is none, from wherever suits the look and the exit.
    nearby,     ///< It fades in near its place, from the way that the air carries it.
    left,
    right,
    above,
    below,
    around,
    vortex,
};

/// Where the sand of a shape goes.
enum class Exit {
    fall,  ///< Wherever the gravity and the wind take it.
    left,
    right,
    up,
    burst,  ///< Outward from the shape.
};

/// The parts of a shape that come and go one after another, in reading order. A logo's separate parts are its letters.
enum class Order { together, letters, words, lines };

/// Where a shape stands in the title-safe area, which is the middle 90% of the frame.
enum class Anchor { none, top_left, top, top_right, left, centre, right, bottom_left, bottom, bottom_right };

/// The world that the shape is in.
enum class ShapeStage {
    flat,    ///< One sheet, which faces the viewer.
    ground,  ///< Three dimensions: the shape stands on the ground as a solid.
    bed,     ///< Three dimensions: the shape lies in a bed of sand, which is seen from above.
};

/// How the camera moves in three dimensions. It faces the shape squarely whenever that has just become whole.
enum class CameraMove {
    still,
    push,   ///< It draws back as the shape goes, and pushes in as it comes.
    orbit,  ///< It circles to one side as the shape goes, and back as it comes.
};

/// Everything that can be set about the effect. The defaults are the `dune` preset.
/// A length in `pt` is in pixels on a canvas 1080 high, and scales with the canvas; one in `px` does not.
/// docs/options.md has the ranges. Set fields by name, since a later release may add some between them.
struct Options {  // NOLINT(clang-analyzer-optin.performance.Padding): fields are in the order that readers need
    std::uint64_t seed = 1;
    Mode mode = Mode::loop;
    std::optional<Seconds> duration{};  ///< Of one cycle, which plays faster or slower to fit; unset for its own.
    Seconds fade_in{0};   ///< For this long from a cycle's start, the sand appears out of an empty picture,
    Seconds fade_out{0};  ///< and for this long before its end, it disappears.
    Seconds formed_hold{2};
    Seconds piled_hold{0.9};
    int threads = 1;  ///< That share each frame's work, the caller's included. The film is the same with any number.

    std::string font{};           ///< A font file or an installed family; empty for the bundled font.
    int font_face = 0;            ///< Which font of a collection file.
    std::optional<int> weight{};  ///< 400 is regular and 700 bold; unset for the font's heaviest.
    float letter_spacing = 0;     ///< em
    float line_spacing = 1;       ///< times the usual
    Alignment align = Alignment::centre;
    bool wrap = true;                   ///< Whether lines may break where none was typed.
    std::optional<float> text_size{};   ///< px to the em, shrunk if the canvas is too small; unset to fit.
    float max_text_size = 460;          ///< pt
    float max_text_size_of_width = 1;   ///< fraction of the canvas's width
    float max_text_size_of_height = 1;  ///< fraction of the canvas's height
    float text_box_width = 0.8F;        ///< fraction of the canvas's width that fitted text may fill
    float text_box_height = 0.46F;      ///< fraction of the canvas's height that fitted text may fill
    float position_x = 0.5F;            ///< fraction of the width that lies left of the shape's centre
    float position_y = 0.34F;           ///< fraction of the height that lies above the shape's centre

    LogoBackground logo_background = LogoBackground::detect;
    std::optional<int> logo_threshold{};  ///< of 255: how near the background's colour is removed; unset to measure.
    LogoColours logo_colours = LogoColours::legible;
    float logo_width = 0.72F;             ///< fraction of the canvas's width that a logo may fill
    float logo_height = 0.5F;             ///< fraction of the canvas's height that a logo and its caption may fill
    std::optional<float> caption_size{};  ///< pt. Unset, it suits the shape. A heading is no larger.

    std::optional<int> grain{};    ///< px; unset to follow `auto_grain`.
    float auto_grain = 2;          ///< px where the canvas's shorter side is 1080
    float min_grains_per_em = 36;  ///< Unless `grain` is set, small text gets finer grains to have this many.
    int threshold = 12;            ///< alpha, of 255, above which a cell holds a grain
    bool smooth_edges = true;      ///< Whether a grain on the outline is only as opaque as it is covered.
    bool snap = false;             ///< Whether moving grains are drawn on whole cells.
    float bevel = 0;               ///< strength of the dark edge that makes large grains look like tiles

    Colour top_colour{245, 207, 148};
    Colour bottom_colour{226, 146, 70};
    float gradient_angle = 0;            ///< degrees, clockwise
    Colour shade_colour{255, 178, 168};  ///< The tint of the shadows.
    float texture = 0.075F;              ///< fraction by which a grain may be lighter or darker
    float specks = 0.03F;                ///< fraction of grains that are much lighter or darker
    float relief = 1;                    ///< strength of the light on the word
    float pile_light = 1;                ///< strength of the light on the pile
    Seconds streak{0.004};               ///< A moving grain is smeared over the path of this much time.
    float bloom = 0;                     ///< strength of the light that grains in the air shed
    float heat = 0;                      ///< how far loose grains flare to `hot_colour`, then turn `cool_colour`
    Colour hot_colour{255, 232, 150};
    Colour cool_colour{255, 72, 12};

    bool draw_background = false;  ///< Off, the sand lies over whatever the host has drawn.
    Colour background_top{9, 10, 18};
    Colour background_bottom{27, 19, 20};
    float glow = 0.06F;  ///< fraction of the sand's colour that lights the background

    ReleasePattern release_pattern = ReleasePattern::sweep;
    Seconds release_time{3.8};
    float release_ease = 0.8F;     ///< 0 for a steady flow, 1 for one that swells and ebbs
    float edge_bias = 3.3F;        ///< times as likely that chance takes an edge grain
    float release_chance = 0.07F;  ///< weight of chance in the order of release, where the pattern's is 1
    float release_depth = 0.3F;    ///< weight of depth inside the shape
    float release_noise = 0.55F;   ///< weight of smooth noise, which takes bites

    float gravity = 1300;              ///< pt/s², downward. Under 50 the sand cannot pile, so it fades.
    float wind = 0;                    ///< pt/s², to the right
    float turbulence = 220;            ///< pt/s², the push of the eddies that all grains share
    float drag = 0.02F;                ///< fraction of its speed that a grain loses in 1/60 s
    float drag_spread = 0.5F;          ///< fraction by which a grain's drag may differ
    float drift = 40;                  ///< pt/s², the most that a grain's own sideways push can be
    Seconds min_drift_interval{0.25};  ///< A grain picks a new push at least this long after the last,
    Seconds max_drift_interval{1.2};   ///< and at most this long.
    float drift_rate = 2;              ///< 1/s, how fast a grain's push nears the one picked

    bool vanish = false;         ///< Whether loose grains fade away and never land.
    Seconds vanish_time{2.2};    ///< The longest that a fading grain lasts.
    float vanish_spread = 0.6F;  ///< fraction by which most last less
    float bounce = 0.3F;         ///< fraction of grains that bounce as they land
    float slump_passes = 5;      ///< steps of the sand rule in 1/60 s for 3 pt grains; more for finer ones
    float pile_angle = 35;       ///< degrees; at 45 the sand rule alone shapes the pile

    ReformPattern reform_pattern = ReformPattern::sweep;
    Seconds flight_time{1.7};
    float flight_spread = 0.08F;  ///< fraction by which a grain's flight time may differ
    Seconds reform_delay{1.9};    ///< The longest that a grain waits before it flies.
    float arc = 0.03F;            ///< fraction of the canvas's height
    float wobble = 7;             ///< pt, each grain's own sway
    float gust = 70;              ///< pt, the sway that neighbours share
    float swirl = 0;              ///< turns that the sand makes about the shape's upright axis

    std::string language{};  ///< A tag such as "ja" or "zh-TW", for letter forms; empty to go by the text.

    Surface surface = Surface::ripples;
    float thickness = 0;       ///< pt, the depth of a solid shape, which is lit by its slopes
    float grain_variety = 1;   ///< how much loose grains differ in size; at 0, with no `streak`, they are flat squares
    float self_shadow = 0.6F;  ///< strength of the shade that loose grains cast on each other
    float dust = 0;            ///< amount of dust, which is smoke if there is `heat`
    float cracks = 0;          ///< darkness of the cracks that run ahead of the crumbling
    float clumps = 0;          ///< fraction of the shape that falls in whole pieces
    float floor_height = 0;    ///< fraction of the height that lies below the pile, as a floor
    float shadows = 0;         ///< darkness of the shadows on that floor
    float strays = 0;          ///< amount of single grains on that floor, round the pile
    float avalanches = 0.5F;   ///< strength of the slides on a growing pile
    float settle = 0.6F;       ///< how early grains get near their cells, to settle into them slowly
    float shine = 0.5F;        ///< strength of the light that passes over a shape as it becomes whole
    float glints = 0;          ///< how many a second flash on a whole shape, which is then never at rest

    FontData font_data{};  ///< A font in memory, which is used in place of `font`. Settings files do not hold it.

    /// How long each shape stands whole, whatever the `duration`. Unset, that is `formed_hold`, which a duration
    /// scales.
    std::optional<Seconds> hold{};
    ShapeFinish finish = ShapeFinish::sand;
    ShapeTransition transition = ShapeTransition::pile;
    std::string heading{};  ///< A smaller line that stands above text.

    std::optional<Seconds> in{};   ///< How long each shape takes to arrive; unset for what its flights take.
    std::optional<Seconds> out{};  ///< How long each shape takes to leave; unset for what its fall takes.
    Entrance enter = Entrance::automatic;
    Exit exit = Exit::fall;
    Order order = Order::together;
    Anchor anchor = Anchor::none;  ///< Any other takes the place of `position_x` and `position_y`.

    Seconds caption_delay{0};                ///< A caption is whole this long after its shape, within the hold.
    std::string caption_font{};              ///< A font file or an installed family; empty for the text's.
    std::optional<Colour> caption_colour{};  ///< Unset, it has the text's colours.

    /// Darkness of a soft shadow behind the shape. Unset, there is one only over a backdrop that needs it.
    std::optional<float> drop_shadow{};
    float dim = 0;  ///< fraction by which what lies behind the sand is darkened while the shape is there
    /// A colour that fills the frame behind the text or logo as part of the shape, as a stinger needs.
    std::optional<Colour> card{};

    ShapeStage stage = ShapeStage::flat;
    CameraMove camera = CameraMove::still;
    Colour ground_colour{196, 134, 86};  ///< Of the desert or the bed.
    float depth_of_field = 1;            ///< how much what is nearer or further than the shape is blurred

    friend bool operator==(const Options&, const Options&) = default;
};

enum class Preset {
    dune,       ///< Lit, textured sand in a light wind.
    classic,    ///< The well-known form of the effect, in flat colour.
    dust,       ///< Blows away sideways, and blows back in.
    embers,     ///< Burns down, and rises as sparks.
    snow,       ///< Drifts down slowly, and whirls back up.
    pixels,     ///< Large tiles that drop, bounce and stack up again.
    sandstone,  ///< A solid shape that cracks, and pours onto a lit floor in clumps and dust.
    desert,     ///< A solid on the ground in a low sun, which the wind wears down to a dune.
    buried,     ///< A bed of sand from above, in which the wind uncovers the shape and covers it again.
};

/// The options of a preset, to use as they are or to change.
[[nodiscard]] Options preset(Preset name);

/// Sets the field called `name` from text, as the player's flag for it would: "400", "on", "#e8b060", "reveal", or
/// "auto" to unset it. Throws Error, and changes nothing, if there is no such option or it cannot take that value.
void set_option(Options& options, std::string_view name, std::string_view value);

}  // namespace sandglyph
