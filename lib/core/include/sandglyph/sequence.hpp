#pragma once

#include <sandglyph/stencil.hpp>

#include <cstddef>
#include <functional>

namespace sandglyph {

/// Shapes that take turns: the sand of each becomes the next.
struct Sequence {
    std::size_t length = 0;
    /// Makes the shape with an index. It is called as a shape's turn nears, so that a long sequence takes little
    /// memory. Every shape must have the same canvas and grain, and an index must always give the same shape.
    std::function<Stencil(std::size_t)> stencil;
};

}  // namespace sandglyph
