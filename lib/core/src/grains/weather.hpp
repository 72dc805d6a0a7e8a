#pragma once

#include "base/maths.hpp"

#include <sandglyph/options.hpp>

// The wind and the gravity also decide whether sand lands, and which way a sweep goes.
namespace sandglyph::detail {

inline constexpr float min_gravity_to_land = 50;

/// No motion is planned for longer than this, so that its ticks fit in 16 bits. A longer time plays it more slowly.
inline constexpr Seconds longest_motion{60};

/// Whether the sand comes from outside the frame.
[[nodiscard]] inline bool enters(const Options& options) {
    return options.enter != Entrance::automatic && options.enter != Entrance::nearby;
}

/// Whether the shape is at a side of the frame, and so leaves the rest to the footage.
[[nodiscard]] inline bool stands_aside(const Options& options) {
    return options.anchor != Anchor::none && options.anchor != Anchor::centre;
}

/// Whether flights are planned back from when they must arrive, and not on from when they leave.
[[nodiscard]] inline bool arrives_on_cue(const Options& options) {
    return options.in || enters(options) || options.order != Order::together || options.caption_delay > Seconds{0};
}

/// Whether loose grains fade away. With too little gravity they must, or the fall would never end.
[[nodiscard]] inline bool fades(const Options& options) {
    return options.vanish || options.mode == Mode::in_out || options.gravity < min_gravity_to_land ||
           options.exit != Exit::fall || enters(options) || options.stage == ShapeStage::bed;
}

/// Whether what is cut off from its letter's foot falls. It does not where sand is blown away, where chance wears the
/// shape to lace, or where the foot is meant to go first.
[[nodiscard]] inline bool has_weight(const Options& options) {
    const bool falls = options.exit == Exit::fall && options.gravity >= min_gravity_to_land &&
                       options.gravity > std::abs(options.wind);
    return falls && options.release_chance < 0.5F && options.release_pattern != ReleasePattern::random &&
           options.release_pattern != ReleasePattern::bottom;
}

/// Whether gusts pluck the grains off a flat heap for their flights. Tiles keep to plain paths.
[[nodiscard]] inline bool is_plucked(const Options& options) {
    return options.gust > 0 && !fades(options) && !options.snap && options.stage == ShapeStage::flat;
}

/// Whether plucked grains strike their cells, and do not hover, so that a solid or a whirl builds its shape by a front.
/// That needs grains which set out one after another, as those of a clock's digit or of a morph hardly do.
[[nodiscard]] inline bool builds_by_a_front(const Options& options) {
    const bool is_staggered =
        2 * options.reform_delay > options.flight_time && options.transition == ShapeTransition::pile;
    return is_plucked(options) && is_staggered && (options.thickness > 0 || options.swirl > 0);
}

/// The pile's rest, if it is part of a set time. An empty picture is not worth waiting on.
[[nodiscard]] inline Seconds rest_within(const Options& options, Seconds time) {
    return options.mode == Mode::in_out ? Seconds{0} : std::min(options.piled_hold, time / 2);
}

/// A sweep starts downwind, so that loose sand does not blow across what stands. In three dimensions it can be seen
/// to pass in front, so the sweep goes with the wind.
[[nodiscard]] inline bool sweeps_leftward(const Options& options) {
    return options.stage == ShapeStage::flat ? options.wind > 0 : options.wind < 0;
}

/// The way that loose grains go, as a vector of length 1.
[[nodiscard]] inline Vec2 heading_of_fall(const Options& options) {
    const float length = length_of({options.wind, options.gravity});
    return length > 0 ? Vec2{options.wind, options.gravity} / length : Vec2{0, 1};
}

}  // namespace sandglyph::detail
