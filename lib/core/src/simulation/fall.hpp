#pragma once

#include "base/random.hpp"
#include "base/thread_pool.hpp"
#include "base/units.hpp"
#include "grains/airborne_grains.hpp"
#include "grains/weather.hpp"
#include "ground/ground.hpp"
#include "simulation/grain_glow.hpp"
#include "simulation/turbulence_field.hpp"

#include <sandglyph/options.hpp>

#include <optional>

namespace sandglyph::detail {

/// Carries loose grains down to the ground, or away until they fade.
class Fall {
public:
    Fall(Size grid, const Options& options, ThreadPool pool);

    /// A grain as it comes loose from a cell, some ticks after the release began.
    [[nodiscard]] Grain loosened(Point cell, Colour colour, Tick tick_of_release) const;

    /// The velocity at which a cell's grain is thrown as an area bursts.
    [[nodiscard]] Vec2 burst(Point cell, Rect area) const;

    /// About how many grains show, where a faint one counts for less.
    [[nodiscard]] float seen(const AirborneGrains& air) const;
    /// Has grains land or fade sooner, by an urgency from 0 to 1.
    void hurry(AirborneGrains& air, float urgency) const;

    /// Lifts a height onto the floor if it is below it, as a later shape of a sequence may be.
    [[nodiscard]] float above_floor(float y) const { return fades_ ? y : std::min(y, lowest_row_); }

    /// Moves grains that other options had let go further to where these allow.
    void confine(AirborneGrains& air) const;

    /// Moves every grain by one tick, and hands those that land to the ground. Returns how many have faded away.
    template <Ground Type>
    std::size_t step(AirborneGrains& air, Type& ground, Tick tick);

private:
    /// The options, in cells and ticks.
    struct Forces {
        float gravity;
        float wind;
        float drag;
        float drag_spread;
        float drift;
        float min_picks;  ///< how often in a tick a grain picks a new drift, at least
        float max_picks;
        float drift_rate;
        Vec2 turbulence;
    };

    [[nodiscard]] std::size_t fade(AirborneGrains& air, Tick tick) const;
    void carry(AirborneGrains& air, Tick tick);
    void move(AirborneGrains& air, std::size_t first, std::size_t end, Tick tick) const;

    Forces forces_{};
    float bounce_;
    Tick last_bouncing_drop_;
    bool fades_;
    float longest_life_;  ///< in ticks
    float life_spread_;
    Size grid_;
    Rect sky_;  ///< where the grains can be; sand that piles is walled in
    float lowest_row_;
    Random random_;
    std::optional<TurbulenceField> turbulence_;  ///< unset in still air
    GrainGlow heat_;
    ThreadPool pool_;
};

}  // namespace sandglyph::detail
