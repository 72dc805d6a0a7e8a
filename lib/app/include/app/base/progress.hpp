#pragma once

#include <sandglyph/types.hpp>

#include <cmath>
#include <string>

namespace sandglyph::app {

/// Describes progress, as in "40%, 1 min 5 s left". The time is left out until enough is done to estimate it.
[[nodiscard]] inline std::string progress_caption(double done, Seconds taken) {
    std::string caption = std::to_string(static_cast<int>(100 * done)) + "%";
    if (done >= 1) return caption + ", finishing";
    if (done < 0.01 || taken < Seconds{0.5}) return caption;
    const auto left = std::lround(std::ceil(taken.count() * (1 - done) / done));
    return caption + ", " + (left >= 60 ? std::to_string(left / 60) + " min " : "") + std::to_string(left % 60) +
           " s left";
}

}  // namespace sandglyph::app
