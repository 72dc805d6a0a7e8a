#pragma once

#include "base/random.hpp"
#include "base/thread_pool.hpp"
#include "base/units.hpp"
#include "grains/airborne_grains.hpp"
#include "ground/pile.hpp"
#include "simulation/heat.hpp"
#include "simulation/turbulence_field.hpp"

#include <sandglyph/options.hpp>

namespace sandglyph::detail {

/// Carries loose grains down to the pile, or away until they fade.
class Fall {
public:
    Fall(Size grid, const Options& options, ThreadPool pool = ThreadPool{});

    /// Puts a grain that has come loose into the air.
    void drop(AirborneGrains& air, Point cell, Colour colour, Tick tick, Tick tick_of_release) const;
    /// Moves every grain in the air by one tick, and hands those that land to the pile.
    void step(AirborneGrains& air, Pile& pile, Tick tick);

    // The parts of a step, for other ground than a Pile.
    void carry(AirborneGrains& air, Tick tick);
    /// Returns how many have gone.
    [[nodiscard]] std::size_t fade(AirborneGrains& air, Tick tick) const;
    /// Throws a grain back up, if it has a bounce left. `downhill` is as a Pile gives it.
    static bool bounce(AirborneGrains& air, std::size_t i, float downhill);
    /// A grain from the outline becomes a whole one as it falls.
    static void fill_out(Colour& grain) { grain.a = static_cast<std::uint8_t>(std::min(255, grain.a + 12)); }

private:
    /// The options, in cells and ticks.
    struct Forces {
        float gravity;
        float wind;
        float drag;
        float drag_spread;
        float drift;
        float least_picks;  ///< of a new drift, in a tick
        float most_picks;
        float drift_rate;
        Vector turbulence;
    };

    void move(AirborneGrains& air, std::size_t first, std::size_t end, Tick tick) const;
    static void land(AirborneGrains& air, Pile& pile);

    Forces forces_{};
    float bounce_;
    Tick last_bouncing_drop_;
    bool fades_;
    float longest_life_;  ///< in ticks
    float life_spread_;
    Rect sky_;  ///< where the grains can be; sand that piles is walled in
    Random random_;
    TurbulenceField turbulence_;
    Heat heat_;
    ThreadPool pool_;
};

}  // namespace sandglyph::detail
