#pragma once

#include <sandglyph/shape.hpp>

#include <filesystem>
#include <vector>

namespace sandglyph::player {

/// Triangles around the origin, upright as a box has them, whose longest side is 1.
using Mesh = std::vector<Triangle>;

/// Reads a Wavefront OBJ file, and no file that it names. Throws Error, naming the file and the cause.
[[nodiscard]] Mesh load_mesh(const std::filesystem::path& file);

/// Around the origin, with its longest side this many cells.
[[nodiscard]] Shape shape_of(const Mesh& mesh, int cells);

}  // namespace sandglyph::player
