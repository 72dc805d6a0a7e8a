#pragma once

#include "base/array_2d.hpp"

#include <sandglyph/picture.hpp>

#include <span>
#include <vector>

namespace sandglyph::detail {

/// Scales and crops a picture to fill a canvas. What is transparent in it becomes black. Throws Error if the pixels do
/// not match the size.
[[nodiscard]] Array2D<Colour> covering(Size canvas, Size size, std::span<const Colour> pixels);

/// Lays pictures of sand over an opaque backdrop of the same size. It must be given every picture in turn.
class Compositor {
public:
    [[nodiscard]] Picture draw(const Picture& sand, std::span<const Colour> backdrop, bool backdrop_changed);

private:
    std::vector<Colour> pixels_;
    Rect whole_;
};

}  // namespace sandglyph::detail
