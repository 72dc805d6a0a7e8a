#pragma once

#include "physics/physics.hpp"
#include "scene/scene_word.hpp"

#include <sandglyph/scene.hpp>

namespace sandglyph {

struct Scene::State {
    detail::World world;
    std::optional<detail::SceneWord> word{};
    std::vector<Source> sources{};
    std::vector<Emitter> emitters{};
    bool sources_on = true;
    detail::SharedOptions word_options = std::make_shared<Options>(detail::SceneWord::default_options());
    detail::Physics physics{};
};

namespace detail {

/// The project's own way into a Scene, for saving and painting it.
struct SceneInternals {
    [[nodiscard]] static World& world(Scene& scene) { return scene.state_->world; }
    [[nodiscard]] static const World& world(const Scene& scene) { return scene.state_->world; }
    [[nodiscard]] static Physics& physics(Scene& scene) { return scene.state_->physics; }
    [[nodiscard]] static const Physics& physics(const Scene& scene) { return scene.state_->physics; }
    /// The scene's living word, or null if it has none.
    [[nodiscard]] static SceneWord* word(Scene& scene) { return scene.state_->word ? &*scene.state_->word : nullptr; }
    [[nodiscard]] static const SceneWord* word(const Scene& scene) {
        return scene.state_->word ? &*scene.state_->word : nullptr;
    }
    /// Makes `shape` the scene's living word. The shape's bounds must lie on the grid already.
    static void place_word(Scene& scene, const Array2D<Colour>& shape);
    /// Gives a flat scene other materials, which are matched by name. Whatever the pack lacks is removed.
    static void set_pack(Scene& scene, const SharedPack& pack);
};

/// Lists the names of the materials that a scene uses and a pack lacks, with commas between them.
[[nodiscard]] std::string materials_lacking(const Scene& scene, const Pack& pack);

[[nodiscard]] inline Cuboid bounds_of(const Scene& scene) {
    return SceneInternals::world(scene).bounds();
}

/// What an emitter does to a cell.
[[nodiscard]] inline Brush brush_of(const Emitter& emitter) {
    return {.material = emitter.mode == Emitter::Mode::erase ? Material::empty : emitter.material,
            .paint_over = emitter.mode != Emitter::Mode::add};
}

/// Lets the sources and emitters act, with the random choices of the step that has just been taken.
void pour(Scene& scene, const StepRandom& random);

}  // namespace detail
}  // namespace sandglyph
