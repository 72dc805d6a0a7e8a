#pragma once

#include "font.hpp"

#include <string_view>
#include <vector>

namespace sandglyph::detail {

struct Glyph {
    FT_UInt index = 0;
    Vector origin;  ///< in ems, with y pointing down
};

struct ShapedLine {
    std::vector<Glyph> glyphs;
    float advance = 0;  ///< in ems
};

/// Sets one line from the origin, with kerning. The build chooses between shaper_raqm.cpp and shaper_plain.cpp.
[[nodiscard]] ShapedLine shape_line(const Font& font, std::u32string_view line);

}  // namespace sandglyph::detail
