#include "shaper.hpp"

#include <sandglyph/error.hpp>

#include <raqm.h>

#include <cstdint>
#include <span>

namespace sandglyph::detail {

ShapedLine shape_line(const Font& font, std::u32string_view line) {
    if (line.empty()) return {};
    const std::vector<std::uint32_t> characters{line.begin(), line.end()};
    const std::unique_ptr<raqm_t, decltype(&raqm_destroy)> raqm{raqm_create(), raqm_destroy};
    // Left unset, the language would come from the locale, and the same text could differ between machines.
    const bool shaped = raqm && raqm_set_text(raqm.get(), characters.data(), characters.size()) &&
                        raqm_set_freetype_face(raqm.get(), font.face()) &&
                        raqm_set_language(raqm.get(), "und", 0, characters.size()) && raqm_layout(raqm.get());
    if (!shaped) throw Error{"the text cannot be shaped in this font"};

    std::size_t count = 0;
    const raqm_glyph_t* first = raqm_get_glyphs(raqm.get(), &count);
    ShapedLine result;
    for (const raqm_glyph_t& glyph : std::span{first, count}) {
        result.glyphs.push_back(
            {glyph.index, {result.advance + Font::to_ems(glyph.x_offset), -Font::to_ems(glyph.y_offset)}});
        result.advance += Font::to_ems(glyph.x_advance);
    }
    return result;
}

}  // namespace sandglyph::detail
