#pragma once

#include "base/maths.hpp"
#include "base/random.hpp"

#include <limits>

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

/// The same noise along one row, for points from left to right. It looks up its lattice only when it has to.
class NoiseAlongRow {
public:
    NoiseAlongRow(Random random, float y)
        : random_{random}, top_{floor_to_int(y)}, down_{smoothstep(y - static_cast<float>(top_))} {}

    [[nodiscard]] float at(float x) {
        if (const int left = floor_to_int(x); left != left_) {
            left_ = left;
            ends_ = {at_node(left), at_node(left + 1)};
        }
        return mix(ends_.x, ends_.y, smoothstep(x - static_cast<float>(left_)));
    }

private:
    [[nodiscard]] float at_node(int x) const {
        return mix(signed_unit(random_.bits(x, top_)), signed_unit(random_.bits(x, top_ + 1)), down_);
    }

    Random random_;
    int top_;
    float down_;
    int left_ = std::numeric_limits<int>::min();
    Vec2 ends_;
};

}  // namespace sandglyph::detail
