#pragma once

#include "document.hpp"

#include <sandglyph/scene.hpp>

// Cells as rows of text: one letter for each, where a number repeats the letter after it.
namespace sandglyph::detail {

/// Fills an empty scene from the key "rows", and from the keys that hold its cells' states. If the states do not fit a
/// row, as after an edit by hand, that row's cells get fresh states. Throws Error, naming the row at fault.
void read_cells(Scene& scene, const Field& root);
void write_cells(nlohmann::ordered_json& root, const Scene& scene);

/// Reads a shape from the keys of its position, size and rows. Throws Error, naming the key or row at fault.
[[nodiscard]] Shape read_shape(const Field& object);
void write_shape(nlohmann::ordered_json& object, const Shape& shape);

}  // namespace sandglyph::detail
