#pragma once

#include "app/sandbox/mesh.hpp"

#include <filesystem>

namespace sandglyph::player {

/// Reads a Wavefront OBJ file, and no file that it names. Throws Error, naming the file and the cause.
[[nodiscard]] app::Mesh load_mesh(const std::filesystem::path& file);

}  // namespace sandglyph::player
