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
    std::size_t slide = 0;  ///< Which shape of a sequence stands, crumbles or is being built.
};

/// Where the grains are. Those that have faded away count as piled.
/// On the film, the sum changes only while the sand flies into a shape with another number of grains.
struct GrainCounts {
    std::size_t word = 0;
    std::size_t air = 0;
    std::size_t pile = 0;

    friend bool operator==(GrainCounts, GrainCounts) = default;
};

}  // namespace sandglyph
