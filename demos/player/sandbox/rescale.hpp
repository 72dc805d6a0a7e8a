#pragma once

#include <sandglyph/scene.hpp>

namespace player {

/// The scene on a grid of another size: scaled about the middle of the floor, by no more than lets all of it fit.
/// Thin walls survive shrinking.
[[nodiscard]] sandglyph::Scene rescaled(const sandglyph::Scene& original, sandglyph::Size size);

}  // namespace player
