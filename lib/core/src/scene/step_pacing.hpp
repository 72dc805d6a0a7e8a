#pragma once

#include "base/maths.hpp"

#include <sandglyph/types.hpp>

#include <algorithm>
#include <cmath>

namespace sandglyph::detail {

/// Returns how many steps a scene should take for `elapsed`, and carries the fraction that is left over in `owed`.
/// That is at most one more than a frame of 1/60 s needs, so that a busy machine runs slower and stays responsive.
[[nodiscard]] inline int steps_due(Seconds elapsed, int steps_per_second, double& owed) {
    double due = 0;
    owed = std::modf(owed + std::max(0.0, elapsed.count()) * steps_per_second, &due);
    return static_cast<int>(std::min<double>(due, divide_up(steps_per_second, 60) + 1));
}

}  // namespace sandglyph::detail
