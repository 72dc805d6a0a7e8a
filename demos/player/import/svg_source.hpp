#pragma once

#include <string>
#include <string_view>
#include <vector>

// What has to be done with an SVG's text, because librsvg would pass over it in silence.
namespace sandglyph::player {

/// Whether a file starts as XML or gzip does.
[[nodiscard]] bool looks_like_svg(std::string_view bytes);

/// Returns an SVG unpacked, and with the value or the fallback of each CSS variable in the place of its `var()`.
/// A variable that is given several values is left. Throws Error if the file unpacks to more than the limit.
[[nodiscard]] std::string plain_svg(std::string_view bytes);

/// Says what an SVG has that will not be drawn as a browser draws it. The file's name should go in front of each.
[[nodiscard]] std::vector<std::string> svg_warnings(std::string_view svg);

/// Throws the Error for an SVG that cannot be parsed.
[[noreturn]] void throw_svg_error(std::string_view svg, const std::string& cause);

}  // namespace sandglyph::player
