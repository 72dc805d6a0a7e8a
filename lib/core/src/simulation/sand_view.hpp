#pragma once

#include "grains/airborne_grains.hpp"
#include "grains/standing_grains.hpp"
#include "ground/ground.hpp"

#include <array>
#include <optional>

namespace sandglyph::detail {

/// All the sand of a word at one moment, and what has changed since it was last drawn. Painters see nothing else.
struct SandView {
    const StandingGrains& standing;
    std::array<const AirborneGrains*, 2> airborne;  ///< the falling grains, and those that are flying home
    bool airborne_changed = false;
    std::optional<PileView> pile{};  ///< unset in a scene, which paints the landed grains with its other cells
    /// The fraction of a tick by which the simulation is ahead of the time to show. Grains in the air are drawn that
    /// far back along their last move.
    float tick_fraction = 0;
    float opacity = 1;

    [[nodiscard]] std::size_t airborne_count() const { return airborne[0]->count + airborne[1]->count; }
};

}  // namespace sandglyph::detail
