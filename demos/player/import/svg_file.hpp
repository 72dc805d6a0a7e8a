#pragma once

#include "app/image/image.hpp"

#include <string_view>

namespace sandglyph::player {

/// Whether a file starts as XML or gzip does.
[[nodiscard]] bool looks_like_svg(std::string_view bytes);

/// Draws what an SVG shows, without its margins, with about `longest_side` pixels a side. It reads no other file and no
/// network address. Throws Error with the cause.
[[nodiscard]] app::Image draw_svg(std::string_view bytes, int longest_side);

/// Whether an SVG has a picture that is not embedded, which `draw_svg` leaves out.
[[nodiscard]] bool links_to_pictures(std::string_view svg);

}  // namespace sandglyph::player
