#pragma once

#include "document.hpp"

#include <sandglyph/scene.hpp>

// Cells as rows of text: one letter for each, where a number repeats the letter after it.
namespace sandglyph::detail {

/// Fills an empty scene from the key "rows", and from those that hold its cells' states. Where these do not fit a row,
/// as after an edit by hand, its cells get fresh ones. Throws Error, naming the row at fault.
void read_cells(Scene& scene, const Field& root);
void write_cells(nlohmann::ordered_json& root, const Scene& scene);

/// The same for the keys of a shape.
[[nodiscard]] Shape read_shape(const Field& object);
void write_shape(nlohmann::ordered_json& object, const Shape& shape);

}  // namespace sandglyph::detail
