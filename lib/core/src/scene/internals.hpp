#pragma once

#include "world/world.hpp"

#include <sandglyph/scene.hpp>

namespace sandglyph::detail {

/// The project's own way into a Scene, for saving and painting it.
struct SceneInternals {
    [[nodiscard]] static World& world(Scene& scene) { return *scene.world_; }
    [[nodiscard]] static const World& world(const Scene& scene) { return *scene.world_; }
};

}  // namespace sandglyph::detail
