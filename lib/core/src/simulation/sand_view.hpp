#pragma once

#include "grains/airborne_grains.hpp"
#include "grains/standing_grains.hpp"
#include "ground/ground.hpp"
#include "simulation/clumps.hpp"
#include "simulation/dust.hpp"
#include "simulation/shine.hpp"

#include <array>
#include <optional>

namespace sandglyph::detail {

/// All the sand of a word at one moment, and what has changed since it was last drawn. Painters see nothing else.
struct SandView {
    const StandingGrains& standing;
    std::array<const AirborneGrains*, 2> loose;  ///< the falling grains, and those that are flying home
    const AirborneGrains& clumps;
    const Clumps& bodies;  ///< the same clumps, as wholes
    const Dust& dust;
    const Shine& shine;
    bool airborne_changed = false;  ///< whether the grains in the air, the dust or the shine have
    bool all_changed = false;
    Tick wind_tick = 0;  ///< the time by which the falling grains' ages are measured
    /// For how many ticks the word has stood, if it is in its formed phase.
    std::optional<Tick> formed_ticks{};
    std::optional<PileView> pile{};  ///< unset in a scene, which paints the landed grains with its other cells
    /// The fraction of a tick by which the simulation is ahead of the time to show. Grains in the air are drawn that
    /// far back along their last move.
    float tick_fraction = 0;
    float opacity = 1;
    const Artwork* artwork = nullptr;
    float cleanness = 0;  ///< how far the artwork shows in place of what stands; 0 if there is none
    /// If it is set, `cleanness` holds only within these cells, and `outer_cleanness` for the rest.
    std::optional<Rect> changing_part{};
    float outer_cleanness = 1;
    /// The fraction of the shape's sand that stands or shows in the air, for the dimming. It is unset for changing
    /// text.
    std::optional<float> presence{};
    float speed = 1;       ///< how many ticks are played in 1/60 s
    float swing = 0;       ///< how far a moving camera is from facing the shape, from 0 to 1
    float resolution = 1;  ///< the fraction of the canvas's side at which three dimensions are painted

    [[nodiscard]] std::size_t airborne_count() const { return loose[0]->count + loose[1]->count + clumps.count; }
};

}  // namespace sandglyph::detail
