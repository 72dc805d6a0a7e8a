#include "shaper.hpp"

namespace sandglyph::detail {

// FreeType reads only the old `kern` table, which many fonts, the bundled one among them, do not have.
ShapedLine shape_line(const Font& font, std::u32string_view line) {
    ShapedLine result;
    for (const char32_t character : line) {
        const FT_UInt index = FT_Get_Char_Index(font.face(), character);
        FT_Vector kerning{};
        if (!result.glyphs.empty()) {
            FT_Get_Kerning(font.face(), result.glyphs.back().index, index, FT_KERNING_UNFITTED, &kerning);
        }
        result.advance += Font::to_ems(kerning.x);
        result.glyphs.push_back({index, {result.advance, 0}});
        result.advance += Font::to_ems(font.load(index)->advance.x);
    }
    return result;
}

}  // namespace sandglyph::detail
