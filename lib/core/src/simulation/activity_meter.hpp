#pragma once

#include <sandglyph/live_sound.hpp>

namespace sandglyph::detail {

struct GrainTally {
    std::size_t standing = 0;
    std::size_t falling = 0;
    std::size_t clumped = 0;  ///< among the falling
    std::size_t flying = 0;
    std::size_t landed = 0;
    bool stands = false;  ///< whether the shape stands or is being built
    bool is_locked = false;
    bool awaits_caption = false;
};

/// Brings an activity's amounts and rates up to date after an update. `whole` is how many grains make an amount of 1.
/// Grains move a tick at a time, so the rates are running means over `smoothing`.
void measure_activity(SandActivity& activity, GrainTally before, GrainTally now, std::size_t whole, Seconds elapsed,
                      Seconds smoothing);

}  // namespace sandglyph::detail
