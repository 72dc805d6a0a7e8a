#pragma once

#include "base/values.hpp"
#include "document.hpp"
#include "scene/run.hpp"

// A scene's keys, for the documents that hold one. Reading throws Error, naming the key at fault.
namespace sandglyph::detail {

[[nodiscard]] Scene read_scene(const Field& root);
[[nodiscard]] nlohmann::ordered_json scene_document(const Scene& scene);

/// Reads a Setup, and checks that it could be applied to `scene`.
[[nodiscard]] Setup read_setup(const Field& object, const Scene& scene);
void write_setup(nlohmann::ordered_json& object, const Setup& setup, MaterialTable table);

[[nodiscard]] Material read_material(const Field& field, const Scene& scene);

template <typename Enum>
[[nodiscard]] Enum read_choice(const Field& field) {
    if (const auto value = to_choice<Enum>(field.text())) return *value;
    field.throw_invalid_value("is not one of " + choices<Enum>());
}

}  // namespace sandglyph::detail
