#pragma once

#include "base/units.hpp"

#include <algorithm>

namespace sandglyph::detail {

/// Times the band of light that passes over a shape while its last grains settle.
class Shine {
public:
    /// Has the light leave `area` in some ticks, unless a light is on its way already.
    void end_in(Tick ticks, Rect area, bool leftward) {
        constexpr Tick longest = 66;
        if (pending()) return;
        left_ = ticks;
        length_ = std::min(longest, ticks * 2 / 5);
        area_ = area;
        leftward_ = leftward;
    }

    void cancel_unless_begun() { left_ = shows() ? left_ : 0; }
    void step() { left_ = std::max(0, left_ - 1); }

    [[nodiscard]] bool pending() const { return left_ > 0; }
    [[nodiscard]] bool shows() const { return pending() && left_ < length_; }
    /// The cells that the light passes over.
    [[nodiscard]] Rect area() const { return area_; }
    /// While the light shows, how far across the area it is, from 0 on the left to 1. `tick_fraction` is as in a
    /// SandView.
    [[nodiscard]] float position(float tick_fraction) const {
        const float left = (static_cast<float>(left_) + tick_fraction) / static_cast<float>(length_);
        return leftward_ ? left : 1 - left;
    }

private:
    Tick left_ = 0;
    Tick length_ = 0;
    Rect area_;
    bool leftward_ = false;
};

}  // namespace sandglyph::detail
