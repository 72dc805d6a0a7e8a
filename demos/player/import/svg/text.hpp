#pragma once

#include "base/vec2.hpp"
#include "import/svg/style_sheet.hpp"

#include <set>
#include <string>
#include <vector>

namespace sandglyph::player::svg {

/// Characters with one style, of which only the first has a place of its own. librsvg draws no more than that.
struct Span {
    Values style;
    Values place;
    std::string characters;
};

/// Returns the spans of a <text>, each with one installed family. A warning says where that is not the file's first
/// choice. Throws Error for text that librsvg would not set as a browser does.
[[nodiscard]] std::vector<Span> spans_of(const Element& text, const Values& style, Vec2 viewport,
                                         const StyleSheet& sheet, std::set<std::string>& warnings);

}  // namespace sandglyph::player::svg
