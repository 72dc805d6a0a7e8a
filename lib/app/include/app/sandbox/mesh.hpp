#pragma once

#include <sandglyph/shape.hpp>

#include <string_view>
#include <vector>

namespace sandglyph::app {

/// Triangles around the origin, with y pointing down as in a box. The longest side of their bounds is 1.
using Mesh = std::vector<Triangle>;

/// Reads the text of a Wavefront OBJ file, and no file that it names. Throws Error, naming the cause.
[[nodiscard]] Mesh mesh_from_obj(std::string_view text);

/// Fills a mesh with cells around the origin, so that its longest side is `cells` long.
[[nodiscard]] Shape shape_of(const Mesh& mesh, int cells);

}  // namespace sandglyph::app
