#pragma once

#include "document.hpp"

#include <sandglyph/scene.hpp>

namespace sandglyph::detail {

/// The scene must have a living word.
[[nodiscard]] nlohmann::ordered_json word_to_json(const Scene& scene);

/// Gives a scene whose cells have been read its living word.
void read_word(Scene& scene, const Field& field);

}  // namespace sandglyph::detail
