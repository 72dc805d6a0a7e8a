#pragma once

#include "base/vec2.hpp"
#include "import/svg/style_sheet.hpp"

#include <functional>
#include <limits>
#include <set>
#include <string>

// librsvg passes in silence over what it does not know. So it never sees the user's file: it is given a copy that has
// only what it is known to draw as a browser does, and whatever cannot be put in those terms is an error.
namespace sandglyph::player::svg {

/// A drawing with no style sheet, variable, animation or link to another file.
struct PlainSvg {
    std::string content;
    Vec2 page;              ///< its size in pixels
    bool has_page = false;  ///< false if the file states no size, so that it may draw anywhere
    bool has_filters = false;
    float max_scale = std::numeric_limits<float>::max();  ///< past which librsvg cannot set its text
    std::set<std::string> warnings;
};

/// Turns a data: address into one that holds a PNG, and gives that picture's size.
using PictureReader = std::function<std::pair<std::string, Vec2>(const std::string&)>;

/// Only what shows is looked at, so metadata and unused definitions do no harm. Throws Error, naming the element.
[[nodiscard]] PlainSvg make_plain(const Document& document, const StyleSheet& sheet, const PictureReader& read_picture);

}  // namespace sandglyph::player::svg
