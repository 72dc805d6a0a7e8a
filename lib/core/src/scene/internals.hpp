#pragma once

#include "scene/scene_word.hpp"

#include <sandglyph/scene.hpp>

namespace sandglyph::detail {

/// The project's own way into a Scene, for saving and painting it.
struct SceneInternals {
    [[nodiscard]] static World& world(Scene& scene) { return *scene.world_; }
    [[nodiscard]] static const World& world(const Scene& scene) { return *scene.world_; }
    /// Null if there is none.
    [[nodiscard]] static SceneWord* word(Scene& scene) { return scene.word_.get(); }
    [[nodiscard]] static const SceneWord* word(const Scene& scene) { return scene.word_.get(); }
    /// As `Scene::place_word`, with cells that are on the grid already.
    static void place_word(Scene& scene, const Plane<Colour>& shape);
};

}  // namespace sandglyph::detail
