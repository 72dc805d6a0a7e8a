#pragma once

#include "base/units.hpp"
#include "world/steps.hpp"
#include "world/world.hpp"

#include <sandglyph/options.hpp>

namespace sandglyph::detail {

/// Runs the sand rule at a pile's pace.
class Slump {
public:
    // The rule moves sand one cell a pass, so a finer grid needs more passes to slump at the same speed.
    Slump(Size grid, const Options& options) : passes_per_tick_{options.slump_passes * 3 * point_size(grid)} {}

    /// Plays one tick. Returns whether anything moved.
    bool step(World& world) {
        passes_owed_ += passes_per_tick_;
        const auto passes = static_cast<int>(passes_owed_);
        passes_owed_ -= static_cast<float>(passes);
        bool moved = false;
        // A pile has the classic rules, and a program with only words then links no others.
        for (int pass = 0; pass < passes; ++pass) moved |= ClassicStep::run(world);
        return moved;
    }

    void restart() { passes_owed_ = 0; }

private:
    float passes_per_tick_;
    float passes_owed_ = 0;
};

}  // namespace sandglyph::detail
