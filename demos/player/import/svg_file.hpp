#pragma once

#include "app/image/image.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace sandglyph::player {

/// Whether a file starts as XML or gzip does.
[[nodiscard]] bool looks_like_svg(std::string_view bytes);

/// Draws what an SVG shows, without its margins, with about `longest_side` pixels a side. An animation gives its
/// finished logo. It reads no network address, and no other file. Throws Error, naming the element and the
/// remedy, unless the whole can be drawn as a browser draws it. The file's name should go in front of each warning.
[[nodiscard]] app::Image draw_svg(std::string_view bytes, int longest_side, std::vector<std::string>& warnings);

/// Gives librsvg an SVG that the player has written, whose page has that size. Throws Error with the cause.
/// The build chooses between svg_file_librsvg.cpp and svg_file_vips.cpp.
[[nodiscard]] app::Image rasterise_svg(const std::string& svg, Size size);

}  // namespace sandglyph::player
