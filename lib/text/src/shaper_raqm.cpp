#include "shaper.hpp"

#include <sandglyph/error.hpp>

#include <raqm.h>
#include <unicode/uchar.h>

#include <cstdint>
#include <span>
#include <utility>

namespace sandglyph::detail {
namespace {

/// The font of each character.
std::vector<const Font*> choose_fonts(FontSet& fonts, std::u32string_view line) {
    std::vector<const Font*> chosen;
    for (const Cluster& cluster : split_clusters(line)) {
        const Font* font = chosen.empty() ? nullptr : chosen.back();
        if (!cluster.visible.empty()) {
            font = &fonts.font_for(cluster.visible, cluster.presentation);
        } else if (font == nullptr || font->in_colour() || !font->has(U' ')) {
            // A space keeps the font of the script before it where it can, and else takes the chosen font.
            font = fonts.chosen().has(U' ') ? &fonts.chosen() : &fonts.font_for(U" ", Presentation::text);
        }
        chosen.insert(chosen.end(), cluster.length, font);
    }
    return chosen;
}

/// In a drawing a space is an empty cell, so this makes it as wide as the blocks beside it.
void widen_spaces(std::vector<Glyph>& glyphs, std::u32string_view line) {
    const auto is_space = [&](const Glyph& glyph) { return line[glyph.cluster] == U' '; };
    const float cell = std::ranges::find_if_not(glyphs, is_space)->advance;
    float shift = 0;
    for (Glyph& glyph : glyphs) {
        glyph.origin.x += shift;
        if (is_space(glyph)) shift += cell - std::exchange(glyph.advance, cell);
    }
}

}  // namespace

Direction direction_of(std::u32string_view paragraph) {
    for (const char32_t character : paragraph) {
        const UCharDirection direction = u_charDirection(static_cast<UChar32>(character));
        if (direction == U_LEFT_TO_RIGHT) break;
        if (direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC) return Direction::right_to_left;
    }
    return Direction::left_to_right;
}

std::vector<Glyph> shape_line(FontSet& fonts, std::u32string_view line, Direction direction, float spacing) {
    if (line.empty()) return {};
    const std::vector<std::uint32_t> characters{line.begin(), line.end()};
    const std::vector<const Font*> font_at = choose_fonts(fonts, line);
    const std::unique_ptr<raqm_t, decltype(&raqm_destroy)> raqm{raqm_create(), raqm_destroy};
    bool shaped = raqm && raqm_set_text(raqm.get(), characters.data(), characters.size()) &&
                  raqm_set_par_direction(
                      raqm.get(), direction == Direction::left_to_right ? RAQM_DIRECTION_LTR : RAQM_DIRECTION_RTL);
    for (std::size_t i = 0; shaped && i < line.size(); ++i) {
        // Left unset, the language would come from the locale, and the same text could differ between machines.
        const std::string& language = fonts.language_in(*font_at[i]);
        shaped = raqm_set_freetype_face_range(raqm.get(), font_at[i]->face(), i, 1) &&
                 raqm_set_language(raqm.get(), language.empty() ? "und" : language.c_str(), i, 1);
    }
    // A ligature cannot be spaced.
    if (shaped && spacing != 0) shaped = raqm_add_font_feature(raqm.get(), "-liga", -1);
    if (!shaped || !raqm_layout(raqm.get())) throw Error{"the text cannot be shaped in this font"};

    std::size_t count = 0;
    const raqm_glyph_t* first = raqm_get_glyphs(raqm.get(), &count);
    const std::span shapes{first, count};
    std::vector<Glyph> glyphs;
    float pen = 0;
    bool cluster_has_width = false;
    for (std::size_t i = 0; i < count; ++i) {
        const raqm_glyph_t& shape = shapes[i];
        const Font& font = *font_at[shape.cluster];
        float advance = font.to_ems(shape.x_advance);
        cluster_has_width |= advance > 0;
        const bool ends_cluster = i + 1 == count || shapes[i + 1].cluster != shape.cluster;
        if (ends_cluster && std::exchange(cluster_has_width, false) && !joins_neighbours(line[shape.cluster]))
            advance += spacing + font.thickening();
        glyphs.push_back({&font,
                          shape.index,
                          {pen + font.to_ems(shape.x_offset), -font.to_ems(shape.y_offset)},
                          advance,
                          shape.cluster});
        pen += advance;
    }
    if (is_drawing(line)) widen_spaces(glyphs, line);
    return glyphs;
}

}  // namespace sandglyph::detail
