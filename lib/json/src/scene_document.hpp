#pragma once

#include "base/values.hpp"
#include "document.hpp"
#include "scene/run.hpp"

// A scene's keys, for the documents that hold one. Reading throws Error, naming the key at fault.
namespace sandglyph::detail {

/// Checks a document's format, and returns its root as a Field that knows the version. The other readers need that.
[[nodiscard]] Field scene_root(const Field& document);
[[nodiscard]] Scene read_scene(const Field& root);
[[nodiscard]] nlohmann::ordered_json scene_document(const Scene& scene);

/// Reads a Setup, and checks that it could be applied to `scene`.
[[nodiscard]] Setup read_setup(const Field& object, const Scene& scene);
void write_setup(nlohmann::ordered_json& object, const Setup& setup, Rules rules);

[[nodiscard]] Material read_material(const Field& field, Rules rules);

template <typename Enum>
[[nodiscard]] Enum read_choice(const Field& field) {
    if (const auto value = to_choice<Enum>(field.text())) return *value;
    field.throw_invalid_value("is not one of " + choices<Enum>());
}

}  // namespace sandglyph::detail
