#pragma once

#include "base/maths.hpp"

#include <sandglyph/options.hpp>

// The wind and the gravity also decide whether sand lands, and which way a sweep goes.
namespace sandglyph::detail {

inline constexpr float min_gravity_to_land = 50;

/// Whether loose grains fade away. With too little gravity they must, or the fall would never end.
[[nodiscard]] inline bool fades(const Options& options) {
    return options.vanish || options.mode == Mode::in_out || options.gravity < min_gravity_to_land;
}

/// A sweep starts downwind, so that loose sand does not blow across what stands.
[[nodiscard]] inline bool sweeps_leftward(const Options& options) {
    return options.wind > 0;
}

/// The way that loose grains go, as a vector of length 1.
[[nodiscard]] inline Vec2 heading_of_fall(const Options& options) {
    const float length = length_of({options.wind, options.gravity});
    return length > 0 ? Vec2{options.wind, options.gravity} / length : Vec2{0, 1};
}

}  // namespace sandglyph::detail
