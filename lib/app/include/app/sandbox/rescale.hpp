#pragma once

#include <sandglyph/scene.hpp>

#include <string>

namespace sandglyph::player {

/// An empty scene with the rules, seed and edges of another. With a depth, it is a box.
[[nodiscard]] Scene blank_like(const Scene& scene, Size size, int depth);

/// A box stretched to another size. Thin walls survive shrinking.
[[nodiscard]] Scene stretched(const Scene& box, Size size, int depth);

/// The flat scene on a grid of another size: scaled about the middle of the floor, by no more than lets all of it fit.
/// Thin walls survive shrinking.
[[nodiscard]] Scene rescaled(const Scene& original, Size size);

/// The scene under other rules, without what they lack. One that holds nothing, or a box, gives an empty scene of
/// their usual size.
struct Converted {
    Scene scene;
    std::string left_out;  ///< the names of those materials
};
[[nodiscard]] Converted under_rules(Scene scene, Rules rules);

}  // namespace sandglyph::player
