#pragma once

#include "base/random.hpp"
#include "base/vectorised.hpp"
#include "physics/matter.hpp"

#include <algorithm>
#include <span>
#include <vector>

// The physics counts in whole numbers, so that every machine gets the same results. Saved scenes replay by its
// constants: they must never change.
namespace sandglyph::detail {

/// Lengths are in subcells, and times in ticks.
inline constexpr int subcells = 256;
inline constexpr int physics_ticks_per_second = 60;
inline constexpr int gravity_per_tick = 52;
inline constexpr int max_fixed_speed = 16 * subcells;

/// A velocity in fixed point: subcells a tick.
struct FixedVelocity {
    int x = 0;
    int y = 0;
};

/// Converts a speed from cells a second.
[[nodiscard]] constexpr int per_tick(int cells_a_second) {
    return cells_a_second * subcells / physics_ticks_per_second;
}

[[nodiscard]] constexpr Point cell_of(Point position) {
    static_assert(subcells == 1 << 8);
    return {position.x >> 8, position.y >> 8};
}

/// A particle that has left the grid.
struct Projectile {
    Point position;  ///< in subcells, and always on the grid
    std::int16_t dx = 0;
    std::int16_t dy = 0;
    /// A flame is a spark. An explosive that is held has been lit, and bursts at the top of its flight.
    Particle particle{};
    std::uint8_t late = 0;  ///< how many 256ths of its first tick had passed when it was launched

    [[nodiscard]] constexpr Point cell() const { return cell_of(position); }
    constexpr void set_velocity(FixedVelocity velocity) {
        dx = static_cast<std::int16_t>(std::clamp(velocity.x, -max_fixed_speed, max_fixed_speed));
        dy = static_cast<std::int16_t>(std::clamp(velocity.y, -max_fixed_speed, max_fixed_speed));
    }

    friend bool operator==(const Projectile&, const Projectile&) = default;
};

[[nodiscard]] constexpr Point middle_of_cell(Point cell) {
    return {cell.x * subcells + subcells / 2, cell.y * subcells + subcells / 2};
}

/// All that is in flight in a scene, in the order of its launch.
class Projectiles {
public:
    /// Past this many, what would fly stays on the grid.
    static constexpr std::size_t max = std::size_t{1} << 21U;

    [[nodiscard]] std::span<const Projectile> all() const { return list_; }
    [[nodiscard]] bool full() const { return list_.size() >= max; }
    [[nodiscard]] std::size_t count(Material material) const { return counts_[static_cast<std::size_t>(material)]; }

    void add(const Projectile& projectile);
    /// Launches a particle from the middle of a cell, which it need not have been in.
    void launch(Point cell, Particle particle, FixedVelocity velocity);
    /// The same, from anywhere in the cell and at any time in the tick, so that many make an even jet.
    void spout(Point cell, Particle particle, FixedVelocity velocity, RandomSequence& rng);
    /// Takes a cell's particle off the grid, and launches it.
    void lift(const MatterGrid& grid, Point cell, FixedVelocity velocity);

    /// Calls `keep(projectile)` for each in turn, which may change its motion and its state, and removes those for
    /// which it returns false. Any that it adds come after the rest, and are not visited.
    template <typename Keep>
    void update(Keep&& keep) {
        update([](const Projectile& /*projectile*/) { return false; }, keep);
    }
    /// The same, but `keep` is not called if `is_done(projectile)` is true. That may change the projectile too, and add
    /// none. It works in place, which is far quicker than on a copy.
    template <typename IsDone, typename Keep>
    void update(IsDone&& is_done, Keep&& keep) {
        const std::size_t visited = list_.size();
        std::size_t kept = 0;
        for (std::size_t i = 0; i < visited; ++i) {
            if (i + 64 < visited) prefetch(&list_[i + 64]);
            list_[kept] = list_[i];
            if (is_done(list_[kept])) {
                ++kept;
                continue;
            }
            Projectile projectile = list_[kept];
            if (keep(projectile)) {
                list_[kept++] = projectile;
            } else {
                --counts_[static_cast<std::size_t>(projectile.particle.material)];
            }
        }
        list_.erase(list_.begin() + static_cast<std::ptrdiff_t>(kept),
                    list_.begin() + static_cast<std::ptrdiff_t>(visited));
        occupied_.clear();
    }

    /// Gives each projectile the particle that `change(particle)` returns, and removes those that become empty.
    template <typename Change>
    void replace_particles(Change&& change) {
        const Projectiles old = std::exchange(*this, {});
        for (Projectile projectile : old.list_) {
            projectile.particle = change(projectile.particle);
            if (projectile.particle.material != Material::empty) add(projectile);
        }
    }

    /// Whether any projectile is in a cell of a grid. The first call after they have moved maps them all.
    [[nodiscard]] bool any_in(Point cell, Size grid);
    /// Removes those that are in any of some cells.
    void erase_in(std::span<const Point> cells, Size grid);

private:
    void map(Size grid);

    std::vector<Projectile> list_;
    std::array<std::size_t, max_materials> counts_{};
    Rect mapped_;
    std::vector<bool> occupied_;  ///< for each cell of `mapped_`, or empty if it is out of date
};

}  // namespace sandglyph::detail
