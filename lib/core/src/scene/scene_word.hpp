#pragma once

#include "physics/projectiles.hpp"
#include "simulation/script.hpp"

#include <sandglyph/force.hpp>

#include <memory>

namespace sandglyph::detail {

using SharedOptions = std::shared_ptr<const Options>;

/// Drives the word simulation for the living word of a Scene, whose World is the ground. The word plays a tick to
/// each step, and gives its sand time to find its way down.
class SceneWord {
public:
    /// A scene's file holds only the options that differ from these.
    [[nodiscard]] static Options default_options();

    /// `shape` has the colours of the grains' cells, and at least one grain. The word starts whole, unless its mode
    /// builds it first. The options that do not apply to a living word must have their defaults.
    SceneWord(const Array2D<Colour>& shape, Size grid, SharedOptions options);

    void set_options(SharedOptions options);
    /// The same sand flies into another shape.
    void become(const Array2D<Colour>& shape);
    /// Goes on from a saved state. Of its standing grains, only which cells are filled counts.
    void resume(SandSimulation::Saved saved, std::uint32_t pile_hash) {
        sand_.resume(std::move(saved));
        pile_hash_ = pile_hash;
    }
    void step(World& world);
    /// Throws the grains that some forces reach.
    void feel(std::span<const Force> forces, World& world);
    /// Lets fast projectiles knock grains loose. It also takes back those of its own grains that the physics has
    /// launched, so that they can still be called home.
    void meet(Projectiles& projectiles, const Pack& pack);

    [[nodiscard]] const Array2D<Colour>& shape() const { return *shape_; }
    [[nodiscard]] const SharedOptions& options() const { return options_; }
    [[nodiscard]] const SandSimulation& sand() const { return sand_; }
    /// A hash of where the landed grains lay when the word last checked whether they had come to rest.
    [[nodiscard]] std::uint32_t pile_hash() const { return pile_hash_; }

private:
    [[nodiscard]] bool pile_has_rested(const World& world);

    Size grid_;
    SharedOptions options_;
    std::shared_ptr<const Array2D<Colour>> shape_;
    Script script_;
    SandSimulation sand_;
    std::uint32_t pile_hash_ = 0;
};

}  // namespace sandglyph::detail
