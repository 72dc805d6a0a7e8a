#include <sandglyph/options.hpp>

namespace sandglyph {
namespace {

Options classic() {
    constexpr Colour sand{226, 194, 132};
    constexpr Colour night{14, 14, 18};
    return {
        .max_text_size = 190,
        .max_text_size_of_width = 0.22F,
        .max_text_size_of_height = 0.28F,
        .text_box_width = 0.9F,
        .text_box_height = 0.56F,
        .text_y = 0.34F,
        .auto_grain = 3,
        .threshold = 35,
        .smooth_edges = false,
        .top_colour = sand,
        .bottom_colour = sand,
        .texture = 0,
        .specks = 0,
        .relief = 0,
        .pile_light = 0,
        .streak = Seconds{0},
        .background_top = night,
        .background_bottom = night,
        .glow = 0,
        .formed_hold = Seconds{3},
        .release_time = Seconds{1.3},
        .release_ease = 0,
        .edge_bias = 3.3F,
        .release_chance = 1,
        .release_depth = 0,
        .release_noise = 0,
        .release_sweep = 0,
        .gravity = 850,
        .drag = 0.008F,
        .drag_spread = 0,
        .drift = 85,
        .min_drift_interval = Seconds{0.25},
        .max_drift_interval = Seconds{1.2},
        .drift_rate = 2,
        .wind = 0,
        .bounce = 0,
        .slump_passes = 5,
        .pile_angle = 45,
        .piled_hold = Seconds{0.8},
        .pairing = Pairing::rows,
        .flight_time = Seconds{2},
        .flight_spread = 0.2F,
        .reform_delay = Seconds{0.65},
        .arc = 0.08F,
        .wobble = 14,
        .gust = 0,
    };
}

}  // namespace

Options preset(Preset name) {
    switch (name) {
        case Preset::classic: return classic();
        case Preset::dune: break;
    }
    return {};
}

}  // namespace sandglyph
