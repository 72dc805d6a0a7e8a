#pragma once

#include "base/plane.hpp"

#include <sandglyph/picture.hpp>

#include <string>

namespace player {

/// Pixels with straight alpha, from the origin.
using Image = sandglyph::detail::Plane<sandglyph::Colour>;

/// Brings `image` up to date with a picture. It must have been given every earlier picture, or none.
void follow(Image& image, const sandglyph::Picture& picture);

/// The image made smaller by the least whole factor that leaves no side longer than `longest_side`.
[[nodiscard]] Image shrunk(const Image& image, int longest_side);

/// The bytes of a PNG file.
[[nodiscard]] std::string encode_png(const Image& image);

}  // namespace player
