#include "shaper.hpp"

#include <sandglyph/error.hpp>

namespace sandglyph::detail {
namespace {

/// The one character that draws a cluster. Throws Error if the cluster has marks to place, is a flag or a joined emoji,
/// or is of a script whose letters join, change places or run from right to left.
char32_t plain_character(const Cluster& cluster, bool follows_joiner) {
    const std::u32string spelling = spellings_of(cluster.visible).front();
    const char32_t last = spelling.back();
    const bool is_complex = is_in(last, {{0x590, 0x109f}, {0x1100, 0x11ff}, {0x1700, 0x1c4f}, {0xa800, 0xabff}}) ||
                            is_in(last, {{0xfb1d, 0xfdff}, {0xfe70, 0xfefc}, {0x10800, 0x11fff}, {0x1e800, 0x1efff}});
    if (spelling.size() > 1 || is_complex || is_in(last, {{U'🇦', U'🇿'}}) || follows_joiner)
        throw Error{"the text has a script, accent or emoji that needs shaping: build with SFML 3.1 or HarfBuzz"};
    return last;
}

}  // namespace

std::vector<Glyph> shape_line(FontSet& fonts, std::u32string_view line, Direction /*direction*/, float spacing) {
    if (!fonts.language_in(fonts.chosen()).empty()) throw Error{"language: unset it, or build with HarfBuzz"};
    std::vector<Glyph> glyphs;
    float pen = 0;
    for (const Cluster& cluster : split_clusters(line)) {
        char32_t character = line[cluster.start];
        if (!cluster.visible.empty())
            character = plain_character(cluster, line.substr(0, cluster.start).ends_with(U'\u200d'));
        else if (!is_in(character, {{U' ', 0xa0}, {0x2000, 0x200a}, {0x202f, 0x202f}}))
            continue;
        const Font& font = fonts.font_for({character}, cluster.presentation);
        const FT_UInt index = font.glyph_of(character);
        FT_Vector kerning{};
        if (!glyphs.empty() && glyphs.back().font == &font)
            FT_Get_Kerning(font.face(), glyphs.back().index, index, FT_KERNING_UNFITTED, &kerning);
        pen += font.to_ems(kerning.x);
        if (!glyphs.empty()) glyphs.back().advance += font.to_ems(kerning.x);
        const float width = font.to_ems(font.load(index)->advance.x);
        const float advance = width > 0 ? width + spacing + font.thickening() : 0;
        glyphs.push_back({&font, index, {pen, 0}, advance, cluster.start});
        pen += advance;
    }
    if (is_drawing(line)) widen_spaces(glyphs, line);
    return glyphs;
}

}  // namespace sandglyph::detail
