#pragma once

#include "app/sandbox/recording.hpp"

#include <sandglyph/options.hpp>
#include <sandglyph/text.hpp>

namespace sandglyph::app {

/// Returns the side in pixels of a cell of a word that is made of a material.
[[nodiscard]] int material_cell_size(const Options& options, Size canvas);
/// Returns the grid of cells on which a word of a material fills a canvas.
[[nodiscard]] Size material_grid(const Options& options, Size canvas);
/// Sets a slide on its `material_grid`, with a grain to a cell. Throws Error as `sequence_from_slides` does.
[[nodiscard]] Stencil material_stencil(const Slide& slide, Options options, Size canvas, const Warn& warn);

/// Makes a scene on the `material_grid` with nothing but a slide as its living word. Throws Error as above.
[[nodiscard]] Scene living_word_scene(const Slide& slide, const Options& options, Size canvas, const Warn& warn);

/// Makes a shape of one material under the nature rules, with a cell for each cell of the stencil's grid. After a
/// moment `against` attacks it, unless that is `empty`: fire from below, a heater or a cooler by its heat alone, a
/// liquid on a powder as a tide, and anything else from above. Unset, it is the material that best destroys the word,
/// such as fire for wood.
[[nodiscard]] Recording word_scene(const Stencil& stencil, Material material, std::optional<Material> against,
                                   std::uint64_t seed);

}  // namespace sandglyph::app
