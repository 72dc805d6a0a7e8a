#pragma once

#include "app/image/image.hpp"

#include <string_view>

namespace sandglyph::player {

/// Which frame of an animation is wanted.
enum class Frame { first, finished };

/// Decodes a picture, known by its content, upright and in sRGB. A bitmap of more than about `max_pixels` is shrunk.
/// The artwork on a PDF's first page is drawn with about `longest_side` pixels a side. Throws Error with the cause if
/// the file is unknown, damaged, cut off or past the limit.
[[nodiscard]] app::Image decode_bitmap(std::string_view bytes, std::size_t max_pixels, int longest_side, Frame frame);

}  // namespace sandglyph::player
