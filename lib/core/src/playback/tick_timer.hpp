#pragma once

namespace sandglyph::detail {

/// Turns the host's uneven frames into whole ticks, for a simulation that cannot seek. The simulation stays on the
/// first tick that is not before the time.
class TickTimer {
public:
    explicit TickTimer(float tick_fraction = 0) : ahead_{tick_fraction} {}

    /// Lets some ticks of time pass, and calls `step()` for each tick that falls due.
    template <typename Step>
    void advance(double ticks, Step&& step) {
        for (ahead_ -= ticks; ahead_ < 0; ++ahead_) step();
    }

    /// The fraction of a tick by which the simulation is ahead of the time.
    [[nodiscard]] float tick_fraction() const { return static_cast<float>(ahead_); }

private:
    double ahead_;
};

}  // namespace sandglyph::detail
