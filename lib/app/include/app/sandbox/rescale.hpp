#pragma once

#include <sandglyph/scene.hpp>

#include <string>

namespace sandglyph::app {

[[nodiscard]] bool is_blank_scene(const Scene& scene);

/// Makes an empty scene with the rules, seed and edges of another. With a depth above 0, the new scene is a box.
[[nodiscard]] Scene blank_like(const Scene& scene, Size size, int depth);

/// Stretches a box to another size. Thin walls survive shrinking.
[[nodiscard]] Scene stretched(const Scene& box, Size size, int depth);

/// Puts a flat scene on a grid of another size. The scene is scaled about the middle of the floor, by no more than lets
/// all of it fit. Thin walls survive shrinking.
[[nodiscard]] Scene rescaled(const Scene& original, Size size);

struct Converted {
    Scene scene;
    std::string left_out;  ///< the names of what the new rules lack, with commas between
};

/// Puts a scene under other rules, without the materials that they lack. An empty scene or a box becomes an empty scene
/// of those rules' default size, unless it has physics.
[[nodiscard]] Converted under_rules(Scene scene, Rules rules);

}  // namespace sandglyph::app
