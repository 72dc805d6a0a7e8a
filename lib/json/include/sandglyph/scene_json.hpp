#pragma once

#include <sandglyph/scene.hpp>

#include <string>
#include <string_view>

namespace sandglyph {

/// Reads a scene in format version 1, 2 or 3. Throws Error, naming the key or row at fault.
[[nodiscard]] Scene scene_from_json(std::string_view json);

/// Writes all that a scene needs to run on exactly and look the same.
/// Throws Error if that would be past the limits of what can be read.
[[nodiscard]] std::string scene_to_json(const Scene& scene);

}  // namespace sandglyph
