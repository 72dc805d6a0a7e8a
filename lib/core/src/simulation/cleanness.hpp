#pragma once

#include "base/maths.hpp"
#include "base/units.hpp"

#include <algorithm>

namespace sandglyph::detail {

/// How far a shape looks like its own artwork and not like sand, from 0 to 1. The change is made while the shape is
/// nearly whole, so that it is all artwork for the whole of its hold.
class Cleanness {
public:
    explicit Cleanness(float level = 0) : level_{level} {}

    [[nodiscard]] float level() const { return level_; }
    /// Whether a step may change it, for a shape that is whole or is not.
    [[nodiscard]] bool changing(bool whole) const { return ticks_left_ > 0 || level_ != (whole ? 1.0F : 0); }

    /// Has it reach 1 just as a shape becomes whole, in some ticks, the last `arriving` of which build it.
    void rise_in(Tick ticks, Tick arriving) {
        constexpr Tick longest = 30;
        ticks_left_ = ticks;
        rise_ticks_ = std::clamp(arriving / 6, 1, longest);
    }
    void cancel_rise() { ticks_left_ = 0; }

    /// A shape that is not whole turns to sand within `fall_ticks`.
    void step(bool whole, Tick fall_ticks) {
        constexpr float healing_ticks = 15;
        const float drifted = level_ + (whole ? 1 / healing_ticks : -1 / static_cast<float>(fall_ticks));
        const float risen =
            ticks_left_ > 0 ? 1 - static_cast<float>(--ticks_left_) / static_cast<float>(rise_ticks_) : 0;
        level_ = saturate(std::max(drifted, risen));
    }

private:
    float level_;
    Tick ticks_left_ = 0;
    Tick rise_ticks_ = 1;
};

}  // namespace sandglyph::detail
