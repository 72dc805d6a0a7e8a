#pragma once

#include "document.hpp"
#include "scene/run.hpp"

// A scene's keys, for the documents that hold one. Reading throws Error, naming the key at fault.
namespace sandglyph::detail {

[[nodiscard]] Scene read_scene(const Field& root);
[[nodiscard]] nlohmann::ordered_json scene_document(const Scene& scene);

/// Reads a Setup, and checks that it could be applied to `scene`.
[[nodiscard]] Setup read_setup(const Field& object, const Scene& scene);
void write_setup(nlohmann::ordered_json& object, const Setup& setup, Rules rules);

[[nodiscard]] Material read_material(const Field& field, Rules rules);

}  // namespace sandglyph::detail
