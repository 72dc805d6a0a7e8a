#pragma once

#include <sandglyph/scene.hpp>

namespace player {

/// The scene on a grid of another size: as large as fits, on the middle of the floor. Thin walls survive shrinking.
[[nodiscard]] sandglyph::Scene rescaled(const sandglyph::Scene& scene, sandglyph::Size size);

}  // namespace player
