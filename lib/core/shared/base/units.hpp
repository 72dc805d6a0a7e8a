#pragma once

#include "base/maths.hpp"

#include <sandglyph/types.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace sandglyph::detail {

/// A count of the simulation's fixed steps.
using Tick = int;
inline constexpr Tick ticks_per_second = 60;

/// The nearest whole number of ticks, and at least one.
[[nodiscard]] inline Tick to_ticks(Seconds time) {
    return std::max(1, static_cast<Tick>(std::llround(time.count() * ticks_per_second)));
}

[[nodiscard]] constexpr Seconds to_seconds(std::int64_t ticks) {
    return Seconds{static_cast<double>(ticks) / ticks_per_second};
}

/// Returns how many steps a scene should take for `elapsed`, and carries the fraction that is left over in `owed`.
/// That is at most one more than a frame of 1/60 s needs, so that a busy machine runs slower and stays responsive.
[[nodiscard]] inline int steps_due(Seconds elapsed, int steps_per_second, double& owed) {
    double due = 0;
    owed = std::modf(owed + std::max(0.0, elapsed.count()) * steps_per_second, &due);
    return static_cast<int>(std::min<double>(due, divide_up(steps_per_second, 60) + 1));
}

/// The height of every canvas in `pt`, the unit of the options' lengths.
inline constexpr float height_in_points = 1080;

/// How many pixels or cells one `pt` is, for a canvas or a grid.
[[nodiscard]] constexpr float point_size(Size size) {
    return static_cast<float>(size.height) / height_in_points;
}

}  // namespace sandglyph::detail
