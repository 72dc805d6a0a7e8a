#pragma once

#include "base/random.hpp"
#include "grains/shape_plan.hpp"

namespace sandglyph::detail {

/// Where the grains of an entrance cross the edge of the frame. They come in a few strands, whose sources wander.
class EntranceSources {
public:
    EntranceSources(Entrance entrance, Rect shape, Size grid, Random random);

    /// The cell, just outside the frame, from which a grain starts some ticks into the entrance.
    [[nodiscard]] Point source(std::uint32_t bits, Tick start) const;

private:
    Entrance entrance_;
    Vec2 centre_;
    Vec2 frame_;
    Random random_;
};

}  // namespace sandglyph::detail
