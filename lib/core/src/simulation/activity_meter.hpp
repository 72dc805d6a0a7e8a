#pragma once

#include <sandglyph/live_sound.hpp>

namespace sandglyph::detail {

/// Works out the amounts and rates of a SandActivity, from where the grains are after each update.
class ActivityMeter {
public:
    struct Counts {
        std::size_t standing = 0;
        std::size_t falling = 0;
        std::size_t clumped = 0;  ///< among the falling
        std::size_t flying = 0;
        std::size_t landed = 0;
    };

    explicit ActivityMeter(Counts start) : last_{start} {}

    /// `whole` is how many grains make an amount of 1. Counts move in steps, so rates are means over `smoothing`.
    void measure(Counts now, std::size_t whole, Seconds elapsed, Seconds smoothing);
    [[nodiscard]] const SandActivity& activity() const { return activity_; }

private:
    Counts last_;
    SandActivity activity_;
};

}  // namespace sandglyph::detail
