#pragma once

#include <sandglyph/types.hpp>

#include <cstddef>

namespace sandglyph {

enum class Phase { formed, releasing, falling, piled, reforming };

/// When a phase starts and ends within one cycle.
struct PhaseSpan {
    Phase phase = Phase::formed;
    Seconds start{};
    Seconds end{};
};

/// Where the grains are. The sum never changes.
struct GrainCounts {
    std::size_t word = 0;
    std::size_t air = 0;
    std::size_t pile = 0;

    friend bool operator==(GrainCounts, GrainCounts) = default;
};

}  // namespace sandglyph
