#pragma once

#include "base/units.hpp"

#include <sandglyph/phase.hpp>

namespace sandglyph::detail {

inline constexpr int phase_count = 5;
/// A phase's ticks are counted no further than this. Even half of it is longer than any hold.
inline constexpr Tick max_ticks_in_phase = 1'000'000;

/// The phases follow each other in the order of their enumeration, round and round.
[[nodiscard]] constexpr Phase phase_after(Phase phase, int steps = 1) {
    return static_cast<Phase>((static_cast<int>(phase) + steps) % phase_count);
}

/// Whether a phase lasts for a set time, and not until the sand has got somewhere.
[[nodiscard]] constexpr bool is_hold(Phase phase) {
    return phase == Phase::formed || phase == Phase::piled;
}

/// Whether a shape stands or is being built in a phase, and so is not crumbling or crumbled.
[[nodiscard]] constexpr bool stands(Phase phase) {
    return phase == Phase::formed || phase == Phase::reforming;
}

}  // namespace sandglyph::detail
