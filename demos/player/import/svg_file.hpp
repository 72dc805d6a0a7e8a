#pragma once

#include "app/image/image.hpp"

#include <string_view>

namespace sandglyph::player {

/// Draws what an SVG shows, without its margins, with about `longest_side` pixels a side. It reads no other file and no
/// network address. Throws Error with the cause.
[[nodiscard]] app::Image draw_svg(std::string_view bytes, int longest_side);

}  // namespace sandglyph::player
