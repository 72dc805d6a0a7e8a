#pragma once

#include "base/random.hpp"
#include "base/units.hpp"
#include "effect/air.hpp"
#include "effect/eddies.hpp"
#include "effect/pile.hpp"

#include <sandglyph/options.hpp>

namespace sandglyph::detail {

/// Carries loose grains down to the pile.
class Fall {
public:
    Fall(Size grid, const Options& options);

    /// Puts a grain that has come loose into the air.
    void drop(Air& air, Point cell, Colour colour, Tick tick) const;
    /// Moves every grain in the air by one tick, and hands those that land to the pile.
    void step(Air& air, Pile& pile, Tick tick);

private:
    /// The options, in cells and ticks.
    struct Forces {
        float gravity;
        float drag;
        float drag_spread;
        float drift;
        float least_picks;  ///< of a new drift, in a tick
        float most_picks;
        float drift_rate;
        Vector wind;
    };

    void blow(Air& air, Tick tick);
    void move(Air& air, Tick tick) const;
    static void land(Air& air, Pile& pile);

    Forces forces_{};
    float bounce_;
    Tick last_bouncing_drop_;
    float last_column_;
    Random random_;
    Eddies wind_;
};

}  // namespace sandglyph::detail
