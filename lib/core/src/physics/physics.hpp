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
    /// Explodes what has caught fire, launches what has nothing under it, and moves the projectiles.
    /// Returns the explosions.
    std::vector<Force> end_step(World& world);
    /// Makes every projectile a cell at once, where it is or nearby. One that is shut in takes the lowest empty cell.
    void land_all(World& world);
};

// The stages of a tick, in their order.

/// Throws the cells and the projectiles that a force reaches. It lasts for `ticks`.
void exert(const Force& force, const MatterGrid& grid, Projectiles& projectiles, int ticks, Random random);
/// Lets every body of liquid flow for a tick: cells go from its top to where it meets the air lower down. If anything
/// can flow, something does, whatever the random choices. So a tick that changes nothing is followed by no other.
void apply_pressure(const MatterGrid& grid, Projectiles& projectiles, Random random);
/// Lets rubble fall, and throws the sparks of a fire. Explodes the explosives round cells that have just caught fire,
/// and returns the blasts, which it has exerted. A thin trail of a weak explosive only burns.
[[nodiscard]] std::vector<Force> detonate(Outbreaks outbreaks, const MatterGrid& grid, Projectiles& projectiles,
                                          Random random);
/// Launches the loose cells that have nothing under them.
void launch_unsupported(const MatterGrid& grid, Projectiles& projectiles, Random random);
/// Moves every projectile on by a tick. Those that hit something bounce, splash or land as cells. Returns the lit
/// explosives that have burst, which are no longer in flight.
[[nodiscard]] std::vector<Projectile> fly(const MatterGrid& grid, Projectiles& projectiles, Random random);
/// Turns grains of an explosive that have burst in flight into showers of sparks.
void shower_sparks(std::span<const Projectile> bursts, const MatterGrid& grid, Projectiles& projectiles, Random random);

}  // namespace sandglyph::detail
