#pragma once

#include "base/maths.hpp"

#include <sandglyph/types.hpp>

namespace sandglyph::detail {

/// Chooses how small a moving picture in three dimensions is painted, so that painting stays within a budget.
class Governor {
public:
    /// A budget that is not positive is no limit.
    void set_budget(Seconds budget) {
        budget_ = budget > Seconds{0} ? budget : Seconds{0};
        if (!has_budget()) wanted_ = resolution_ = 1;
    }
    [[nodiscard]] bool has_budget() const { return budget_ > Seconds{0}; }

    /// The fraction of the canvas's side at which to paint.
    [[nodiscard]] float resolution() const { return resolution_; }

    /// Learns from how long a picture at `resolution` took.
    void record(Seconds taken) {
        if (!has_budget()) return;
        constexpr float min_resolution = 0.25F;
        constexpr float step = 1.0F / 16;
        // The time goes with the area. It shrinks quickly and grows slowly, so that few frames are late.
        const float fitting = resolution_ * std::sqrt(static_cast<float>(budget_ / std::max(taken, budget_ / 4)));
        wanted_ = std::clamp(mix(wanted_, fitting, fitting < wanted_ ? 0.4F : 0.05F), min_resolution, 1 + step / 2);
        // It changes only in steps, since each change makes the grain of the sand shimmer.
        if (wanted_ < resolution_ || wanted_ > resolution_ + 1.4F * step)
            resolution_ = step * static_cast<float>(floor_to_int(wanted_ / step));
    }

private:
    Seconds budget_{0};
    float wanted_ = 1;
    float resolution_ = 1;
};

}  // namespace sandglyph::detail
