#pragma once

#include "base/units.hpp"

#include <algorithm>

namespace sandglyph::detail {

/// Times the band of light that passes over a shape while its last grains settle.
class Shine {
public:
    /// Has the light leave `area` in some ticks, unless a light is on its way already. On a beat, it is quick.
    void end_in(Tick ticks, Rect area, bool leftward, bool on_beat) {
        const Tick longest = on_beat ? 24 : 66;
        if (pending()) return;
        ticks_left_ = ticks;
        length_ = std::min(longest, ticks * 2 / 5);
        area_ = area;
        leftward_ = leftward;
    }

    void cancel_unless_begun() { ticks_left_ = shows() ? ticks_left_ : 0; }
    void step() { ticks_left_ = std::max(0, ticks_left_ - 1); }

    [[nodiscard]] bool pending() const { return ticks_left_ > 0; }
    [[nodiscard]] bool shows() const { return pending() && ticks_left_ < length_; }
    /// The cells that the light passes over.
    [[nodiscard]] Rect area() const { return area_; }
    /// While the light shows, how far across the area it is, from 0 on the left to 1. `tick_fraction` is as in a
    /// SandView.
    [[nodiscard]] float position(float tick_fraction) const {
        const float to_go = (static_cast<float>(ticks_left_) + tick_fraction) / static_cast<float>(length_);
        return leftward_ ? to_go : 1 - to_go;
    }

private:
    Tick ticks_left_ = 0;
    Tick length_ = 0;
    Rect area_;
    bool leftward_ = false;
};

}  // namespace sandglyph::detail
