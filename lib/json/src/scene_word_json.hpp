#pragma once

#include "base/array_2d.hpp"
#include "document.hpp"

#include <sandglyph/scene.hpp>

namespace sandglyph::detail {

/// Writes a scene's living word, which it must have.
[[nodiscard]] nlohmann::ordered_json word_to_json(const Scene& scene);

/// Gives a scene whose cells have been read its living word.
void read_word(Scene& scene, const Field& field);

/// Reads just the shape of a living word.
[[nodiscard]] Array2D<Colour> read_word_shape(const Field& word, const Scene& scene);
[[nodiscard]] nlohmann::ordered_json word_shape_to_json(const Array2D<Colour>& shape);

}  // namespace sandglyph::detail
