#pragma once

#include "app/image/image.hpp"

#include <string_view>

namespace sandglyph::player {

/// Decodes whatever gdk-pixbuf knows, by its content, and turns it upright. A picture of more than about
/// `most_pixels` is shrunk. Throws Error with the cause if it is unknown, damaged, cut off or past the limit.
[[nodiscard]] app::Image decode_bitmap(std::string_view bytes, std::size_t most_pixels);

}  // namespace sandglyph::player
