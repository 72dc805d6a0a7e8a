#pragma once

#include "base/array_2d.hpp"
#include "scene/shape_cells.hpp"
#include "world/pack.hpp"

#include <sandglyph/scene.hpp>

#include <optional>
#include <vector>

namespace sandglyph::detail {

/// All that can be set about a scene as it runs.
struct Setup {
    Edges edges = Edges::closed;
    std::uint64_t seed = 0;
    std::vector<Source> sources{};
    std::vector<Emitter> emitters{};
    bool sources_on = true;
    bool physics = false;

    [[nodiscard]] static Setup of(const Scene& scene);
    [[nodiscard]] Setup with_seed(std::uint64_t other) const {
        return {edges, other, sources, emitters, sources_on, physics};
    }
    /// Throws Error as the scene's own setters do.
    void apply_to(Scene& scene) const;

    friend bool operator==(const Setup&, const Setup&) = default;
};

/// What an edit did, as data that can be saved.
struct Change {
    struct Painted {
        CellRun run;
        Material material;
    };
    struct Heated {
        CellRun run;
        int gain;                        ///< in the units of Heat
        std::optional<Material> only{};  ///< Unset, every material gains it.
    };

    std::uint64_t step = 0;  ///< the step before which the edit was made
    std::vector<Painted> cells{};
    std::optional<Setup> setup{};
    std::optional<Array2D<Colour>> word{};  ///< the living word's new shape, which is empty if it was removed
    std::vector<Point> erased_in_flight{};  ///< the cells whose projectiles were erased
    std::vector<Force> forces{};
    std::vector<Heated> heat{};  ///< is added once the cells have been painted
    SharedPack pack{};           ///< the new materials, if they changed. All else in the change has their numbers.

    [[nodiscard]] bool empty() const {
        return cells.empty() && !setup && !word && erased_in_flight.empty() && forces.empty() && heat.empty() && !pack;
    }
    [[nodiscard]] static Change between(Scene before, const Scene& after);
    void apply_to(Scene& scene) const;
};

/// A scene and what was done to it: enough to play every step again.
struct Run {
    Scene start;
    std::vector<Change> changes{};  ///< in the order of their steps
    std::uint64_t end = 0;          ///< the step number that the run reached

    /// Replaces the seed of the start and of every change.
    void reseed(std::uint64_t seed);
};

}  // namespace sandglyph::detail
