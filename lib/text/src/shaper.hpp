#pragma once

#include "font_set.hpp"

#include <algorithm>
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

/// In a drawing a space is an empty cell, so this makes it as wide as the blocks beside it.
inline void widen_spaces(std::vector<Glyph>& glyphs, std::u32string_view line) {
    const auto is_space = [&](const Glyph& glyph) { return line[glyph.cluster] == U' '; };
    const float cell = std::ranges::find_if_not(glyphs, is_space)->advance;
    float shift = 0;
    for (Glyph& glyph : glyphs) {
        glyph.origin.x += shift;
        if (!is_space(glyph)) continue;
        shift += cell - glyph.advance;
        glyph.advance = cell;
    }
}

/// Sets one line rightward from the origin, with kerning and `spacing` ems more between its letters.
[[nodiscard]] std::vector<Glyph> shape_line(FontSet& fonts, std::u32string_view line, Direction direction,
                                            float spacing);

}  // namespace sandglyph::detail
