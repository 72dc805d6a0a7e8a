#pragma once

#include "scene/run.hpp"

namespace sandglyph::player {

/// A shape made of one material under the elements rules, a cell to each cell of the stencil's grid. After a moment
/// its `opponent` is set on it, unless that is `empty`: fire from below, and anything else from above.
[[nodiscard]] detail::Run word_scene(const Stencil& stencil, Material material, Material opponent, std::uint64_t seed);

}  // namespace sandglyph::player
