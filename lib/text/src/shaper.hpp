#pragma once

#include "font_set.hpp"

#include <span>
#include <string_view>
#include <vector>

// The build chooses the folder of font_set.hpp, which is freetype/ or browser/, and one of the shapers in it.
namespace sandglyph::detail {

struct Glyph {
    const Font* font = nullptr;
    unsigned index = 0;
    Vec2 origin;              ///< in ems, with y pointing down
    float advance = 0;        ///< in ems
    std::size_t cluster = 0;  ///< where its characters start in the line
};

[[nodiscard]] inline float advance_of(std::span<const Glyph> glyphs) {
    float advance = 0;
    for (const Glyph& glyph : glyphs) advance += glyph.advance;
    return advance;
}

[[nodiscard]] inline Box ink_of(std::span<const Glyph> glyphs) {
    Box ink;
    for (const Glyph& glyph : glyphs) ink = joined(ink, glyph.font->ink(glyph.index).moved_by(glyph.origin));
    return ink;
}

/// Sets one line rightward from the origin, with kerning and `spacing` ems more between its letters.
[[nodiscard]] std::vector<Glyph> shape_line(FontSet& fonts, std::u32string_view line, Direction direction,
                                            float spacing);

}  // namespace sandglyph::detail
