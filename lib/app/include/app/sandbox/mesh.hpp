#pragma once

#include <sandglyph/shape.hpp>

#include <vector>

namespace sandglyph::app {

/// Triangles around the origin, with y pointing down as in a box. The longest side of their bounds is 1.
using Mesh = std::vector<Triangle>;

/// Centres and scales some triangles, of which there must be at least one. Throws Error if they have no size.
[[nodiscard]] Mesh normalised_mesh(std::vector<Triangle> triangles);

/// Fills a mesh with cells around the origin, so that its longest side is `cells` long.
[[nodiscard]] Shape shape_of(const Mesh& mesh, int cells);

}  // namespace sandglyph::app
