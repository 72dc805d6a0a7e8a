#pragma once

#include "physics/projectiles.hpp"

#include <optional>

namespace sandglyph::detail {

/// Makes a projectile a cell again, in the nearest free cell that it can reach without crossing anything solid, and
/// returns the cell that was filled. If it finds none, it moves the projectile to another place to look from.
[[nodiscard]] std::optional<Point> settle(const MatterGrid& grid, Projectile& projectile, RandomSequence& rng);

/// Lifts a projectile out of what has just landed over it, so that it can strike the top of that, or splash on. Returns
/// false if it is too deep.
[[nodiscard]] bool rise_to_surface(const MatterGrid& grid, Projectile& projectile);

enum class Impact : std::uint8_t {
    rebounds,  ///< The projectile glances off, skids or splashes, and flies on.
    stops,     ///< It is to settle.
    plunged,   ///< It has become a cell within a liquid.
};

/// Has a projectile meet what is in the cell below it.
[[nodiscard]] Impact hit_ground(const MatterGrid& grid, Projectiles& projectiles, Projectile& projectile,
                                RandomSequence& rng);

}  // namespace sandglyph::detail
