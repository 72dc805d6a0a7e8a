#pragma once

#include <sandglyph/types.hpp>

#include <algorithm>

namespace sandglyph::app {

/// Chooses the time between a show's frames. A thrifty one halves its rate while the full rate would take too much of a
/// core. A half divides a monitor's rate evenly, where any other fraction would judder.
class FramePacer {
public:
    enum class Budget { unlimited, thrifty };

    FramePacer(double fps, Budget budget) : full_{1 / fps}, budget_{budget} {}

    /// Takes the processor time that a frame cost, and returns the time until the next.
    [[nodiscard]] Seconds interval_after(Seconds work) {
        constexpr double max_load = 0.22;
        constexpr double load_to_speed_up = 0.18;
        // The load is a mean over some frames, so that one slow frame changes nothing.
        load_ += (std::min(work / full_, 2 * max_load) - load_) / 10;
        halved_ = budget_ == Budget::thrifty && load_ > (halved_ ? load_to_speed_up : max_load);
        return halved_ ? 2 * full_ : full_;
    }

private:
    Seconds full_;
    Budget budget_;
    double load_ = 0;  ///< the fraction of a core that the full rate would take
    bool halved_ = false;
};

}  // namespace sandglyph::app
