#pragma once

#include <sandglyph/types.hpp>

#include <cstdint>
#include <optional>
#include <string>

namespace sandglyph {

enum class Mode {
    loop,      ///< All five phases, round and round.
    reveal,    ///< Piled, reforming, formed, and stop.
    dissolve,  ///< Formed to piled, and stop.
};

/// How the pile's grains are matched with the word's cells.
enum class Pairing {
    columns,  ///< Neighbours stay together, and the pile lifts from its top.
    rows,     ///< Both sorted by row, and each grain leaves when it likes.
};

/// Everything that can be set about the effect. The defaults are the `dune` preset.
/// A length in `pt` is in pixels on a canvas 1080 high, and scales with the canvas; one in `px` does not.
/// docs/options.md has the ranges.
struct Options {
    std::uint64_t seed = 1;
    Mode mode = Mode::loop;

    std::string font{};                 ///< Path of a font file; empty for the bundled font.
    std::optional<float> text_size{};   ///< px to the em, shrunk if the canvas is too small; unset to fit.
    float max_text_size = 460;          ///< pt
    float max_text_size_of_width = 1;   ///< share of the canvas's width
    float max_text_size_of_height = 1;  ///< share of the canvas's height
    float text_box_width = 0.8F;        ///< share of the canvas's width that fitted text may fill
    float text_box_height = 0.46F;      ///< share of the canvas's height that fitted text may fill
    float text_y = 0.34F;               ///< share of the height that lies above the text's centre

    std::optional<int> grain{};  ///< px; unset to follow `auto_grain`.
    float auto_grain = 2;        ///< px where the canvas's shorter side is 1080; less for small text
    int threshold = 12;          ///< alpha, of 255, above which a cell holds a grain
    bool smooth_edges = true;    ///< Whether a grain on the outline is only as opaque as it is covered.

    Colour top_colour{245, 207, 148};
    Colour bottom_colour{226, 146, 70};
    float texture = 0.075F;  ///< share by which a grain may be lighter or darker
    float specks = 0.03F;    ///< share of grains that are much lighter or darker
    float relief = 1;        ///< strength of the light on the word
    float pile_light = 1;    ///< strength of the light on the pile
    Seconds streak{0.011};   ///< A moving grain is smeared over the path of this much time.

    bool draw_background = false;  ///< Off, the sand lies over whatever the host has drawn.
    Colour background_top{9, 10, 18};
    Colour background_bottom{27, 19, 20};
    float glow = 0.06F;  ///< share of the sand's colour that lights the background

    Seconds formed_hold{2};

    Seconds release_time{3.8};
    float release_ease = 0.8F;     ///< 0 for a steady flow, 1 for one that swells and ebbs
    float edge_bias = 3.3F;        ///< times as likely that chance takes an edge grain
    float release_chance = 0.07F;  ///< weight of chance in the order of release
    float release_depth = 0.3F;    ///< weight of depth inside the shape
    float release_noise = 0.55F;   ///< weight of smooth noise, which takes bites
    float release_sweep = 1;       ///< weight of a sweep from left to right

    float gravity = 1300;              ///< pt/s²
    float drag = 0.02F;                ///< share of its speed that a grain loses in 1/60 s
    float drag_spread = 0.5F;          ///< share by which a grain's drag may differ
    float drift = 40;                  ///< pt/s², the most that a grain's own sideways push can be
    Seconds min_drift_interval{0.25};  ///< A grain picks a new push at least this long after the last,
    Seconds max_drift_interval{1.2};   ///< and at most this long.
    float drift_rate = 2;              ///< 1/s, how fast a grain's push nears the one picked
    float wind = 220;                  ///< pt/s², the push of the eddies that all grains share
    float bounce = 0.3F;               ///< share of grains that bounce as they land

    float slump_passes = 5;  ///< steps of the sand rule in 1/60 s for 3 pt grains; more for finer ones
    float pile_angle = 35;   ///< degrees; at 45 the sand rule alone shapes the pile
    Seconds piled_hold{0.9};

    Pairing pairing = Pairing::columns;
    Seconds flight_time{1.7};
    float flight_spread = 0.08F;  ///< share by which a grain's flight time may differ
    Seconds reform_delay{1.9};    ///< The longest that a grain waits before it flies.
    float arc = 0.03F;            ///< share of the canvas's height
    float wobble = 7;             ///< pt, each grain's own sway
    float gust = 70;              ///< pt, the sway that neighbours share
};

enum class Preset {
    dune,     ///< Lit, textured sand in a light wind.
    classic,  ///< The well-known form of the effect, in flat colour.
};

/// The options of a preset, to use as they are or to change.
[[nodiscard]] Options preset(Preset name);

}  // namespace sandglyph
