#pragma once

#include "base/maths.hpp"
#include "base/random.hpp"

namespace sandglyph::detail {

/// Smooth noise in [-1, 1], with features about one unit across.
[[nodiscard]] inline float noise(Random random, float x, float y) {
    const int left = floor_to_int(x);
    const int top = floor_to_int(y);
    const float across = smoothstep(x - static_cast<float>(left));
    const auto along_row = [&](int row) {
        return mix(signed_unit(random.bits(left, row)), signed_unit(random.bits(left + 1, row)), across);
    };
    return mix(along_row(top), along_row(top + 1), smoothstep(y - static_cast<float>(top)));
}

}  // namespace sandglyph::detail
