#pragma once

#include <sandglyph/types.hpp>

#include <cstdlib>

namespace sandglyph::app {

/// Decides whether input should end a screensaver. It ignores the input that started it, and a mouse that jitters.
/// Times count from the screensaver's start.
class WakeDetector {
public:
    explicit WakeDetector(Point pointer) : last_{pointer}, origin_{pointer} {}

    [[nodiscard]] static bool pressed(Seconds time) { return time >= key_grace; }

    [[nodiscard]] bool moved(Point to, Seconds time) {
        if (to == last_) return false;
        // Each stroke is measured by itself, so that hours of drift do not add up.
        if (time - last_time_ > pause_between_strokes) origin_ = last_;
        if (time < pointer_grace) origin_ = to;
        last_ = to;
        last_time_ = time;
        return std::abs(to.x - origin_.x) + std::abs(to.y - origin_.y) > jitter;
    }

private:
    static constexpr Seconds key_grace{0.3};
    static constexpr Seconds pointer_grace{1};
    static constexpr Seconds pause_between_strokes{1};
    static constexpr int jitter = 10;  // px

    Point last_;
    Point origin_;
    Seconds last_time_{};
};

}  // namespace sandglyph::app
