#pragma once

#include "physics/projectiles.hpp"

#include <sandglyph/force.hpp>

#include <vector>

namespace sandglyph::detail {

/// Momentum and pressure, as a layer over any rule set. A step of a flat World is `begin_step`, the World's own step,
/// and `end_step`. By the rules grains still slide, and all things sink and react.
class Physics {
public:
    /// A scene holds at most this many forces. Any more are left out.
    static constexpr std::size_t max_forces = 256;

    Projectiles projectiles;
    std::vector<Force> forces;  ///< those that are still to be exerted

    /// Takes the forces that the next step is to exert. So that no step takes long, large ones wait their turn.
    [[nodiscard]] std::vector<Force> take_due_forces();
    /// Exerts some forces, and lets the liquids flow.
    void begin_step(World& world, std::span<const Force> due);
    /// Explodes the gunpowder that has caught fire, launches what has nothing under it, and moves the projectiles.
    /// Returns the explosions.
    std::vector<Force> end_step(World& world);
    /// Makes every projectile a cell at once, where it is or nearby. One that is shut in takes the lowest empty cell.
    void land_all(World& world);

private:
    void flow(const MatterGrid& grid, Random random);
    void move_projectiles(const MatterGrid& grid, Random random);
};

}  // namespace sandglyph::detail
