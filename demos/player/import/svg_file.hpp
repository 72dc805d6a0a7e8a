#pragma once

#include "app/image/image.hpp"

#include <string>
#include <string_view>
#include <vector>

// Drawing an SVG, and what has to be done with its text first, because librsvg would pass over it in silence.
namespace sandglyph::player {

/// Whether a file starts as XML or gzip does.
[[nodiscard]] bool looks_like_svg(std::string_view bytes);

/// Returns an SVG unpacked, and with the value or the fallback of each CSS variable in the place of its `var()`.
/// A variable that is given several values is left. Throws Error if the file unpacks to more than the limit.
[[nodiscard]] std::string plain_svg(std::string_view bytes);

/// Says what an SVG has that will not be drawn as a browser draws it. The file's name should go in front of each.
[[nodiscard]] std::vector<std::string> svg_warnings(std::string_view svg);

/// Draws what an SVG shows, without its margins, with about `longest_side` pixels a side. It reads no other file and no
/// network address. The image is empty if the SVG draws nothing. Throws Error with the cause.
/// The build chooses between svg_file_librsvg.cpp and svg_file_vips.cpp.
[[nodiscard]] app::Image draw_svg(std::string_view bytes, int longest_side);

/// Throws the Error for an SVG that cannot be parsed.
[[noreturn]] void throw_svg_error(std::string_view svg, const std::string& cause);

}  // namespace sandglyph::player
