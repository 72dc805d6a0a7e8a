#pragma once

#include <sandglyph/types.hpp>

#include <algorithm>

namespace sandglyph::app {

/// Chooses the time between a show's frames. A thrifty one drops to a half, a third or a quarter of its rate while
/// more would take too much of a core. Those divide a monitor's rate evenly, where any other fraction would judder.
class FramePacer {
public:
    enum class Budget { unlimited, thrifty };

    FramePacer(double fps, Budget budget) : full_{1 / fps}, budget_{budget} {}

    /// Takes the processor time that a frame cost, and returns the time until the next.
    [[nodiscard]] Seconds interval_after(Seconds work) {
        constexpr int max_divisor = 4;
        constexpr double max_load = 0.22;
        constexpr double load_to_speed_up = 0.18;
        // The load is a mean over some frames, so that one slow frame changes nothing.
        load_ += (std::min(work / full_, (divisor_ + 1) * max_load) - load_) / 10;
        if (budget_ == Budget::thrifty && load_ > divisor_ * max_load && divisor_ < max_divisor) ++divisor_;
        if (load_ < (divisor_ - 1) * load_to_speed_up) --divisor_;
        return divisor_ * full_;
    }

private:
    Seconds full_;
    Budget budget_;
    double load_ = 0;  ///< the fraction of a core that the full rate would take
    int divisor_ = 1;
};

}  // namespace sandglyph::app
