#pragma once

#include <sandglyph/error.hpp>
#include <sandglyph/types.hpp>

#include <cstddef>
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

enum class AlphaMode {
    premultiplied,  ///< Red, green and blue are multiplied by alpha, as in a Picture.
    straight,       ///< They are not, as in an image file.
};

/// Copies one rectangle of a picture to the start of `out`, as bytes of red, green, blue and alpha. Each row starts
/// `stride` bytes after the one above, and the bytes between rows are left alone. Throws Error, and writes nothing, if
/// the rectangle reaches outside the picture, or if the stride or the buffer is too small for it.
void copy_pixels(std::span<std::byte> out, std::size_t stride, const Picture& picture, Rect area, AlphaMode alpha);

/// Copies one rectangle of a picture to the same place in `out`, with the straight alpha that image files hold.
/// Throws Error unless `out` has as many pixels as the picture.
void copy_straight(std::span<Colour> out, const Picture& picture, Rect area);

}  // namespace sandglyph
