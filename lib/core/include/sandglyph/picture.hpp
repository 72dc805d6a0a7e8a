#pragma once

#include <sandglyph/error.hpp>
#include <sandglyph/types.hpp>

#include <span>

namespace sandglyph {

/// A view of one drawn frame. It is valid until whatever drew it draws again or is destroyed.
struct Picture {
    Size size;
    /// Rows from the top with no padding, and alpha premultiplied.
    std::span<const Colour> pixels;
    /// Outside these rectangles, the pixels are those of the frame drawn before.
    std::span<const Rect> changed;
};

/// Copies one rectangle of a picture to the same place in `out`, with the straight alpha that image files hold.
/// Throws Error unless `out` has as many pixels as the picture.
void copy_straight(std::span<Colour> out, const Picture& picture, Rect area);

}  // namespace sandglyph
