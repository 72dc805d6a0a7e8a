#pragma once

#include "grains/airborne_grains.hpp"
#include "grains/standing_grains.hpp"

#include <sandglyph/options.hpp>

namespace sandglyph::detail {

/// What a third dimension adds to the motion of grains. The fall and the flights move them in x and y as on a flat
/// stage, and this moves them in z, and round what stands.
class DepthMotion {
public:
    DepthMotion(Size grid, const Options& options);

    /// Gives a grain that has left a solid of this depth its place within that, and its speed out of it.
    void loosen(Grain& grain, float depth) const;
    /// Follows the fall's move of one tick.
    void fall(AirborneGrains& air, const StandingGrains& standing, float depth, Tick tick) const;
    /// Follows the flights' move of one tick. There is a `progress` for each grain from the `first`.
    void fly(AirborneGrains& air, std::size_t first, std::span<const float> progress, float depth, Tick tick) const;

private:
    void blow(AirborneGrains& air, float depth, Tick tick) const;
    void slide_off(AirborneGrains& air, std::size_t i, const StandingGrains& standing, float depth) const;

    float point_;  ///< cells in a pt
    float gravity_;
    float wind_;
    float turbulence_;
    float drag_;
    float burst_reach_;  ///< how far a burst throws its fastest grains toward the viewer
    float sway_;         ///< how far in depth a flight goes out of its way
    bool in_bed_;
};

}  // namespace sandglyph::detail
