#pragma once

#include "base/array_2d.hpp"

#include <sandglyph/stencil.hpp>

namespace sandglyph::detail {

/// How deep each cell lies inside a shape.
struct ShapeDepth {
    /// The typical width of the shape's strokes, in cells.
    float stroke = 1;
    /// The shape's blurred coverage: a half on a straight edge, less at a corner, and 1 in the middle of a stroke.
    /// It reaches at least one cell past the stencil's bounds.
    Array2D<float> depth;
};

[[nodiscard]] ShapeDepth measure_depth(const Stencil& stencil);

}  // namespace sandglyph::detail
