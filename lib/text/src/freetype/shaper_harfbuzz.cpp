#include "shaper.hpp"

#include <hb-ft.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>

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

/// The script of each character. Spaces, digits, signs and marks take that of the letter before them, or else the
/// first.
std::vector<hb_script_t> scripts_of(std::u32string_view line) {
    std::vector<hb_script_t> scripts;
    for (const char32_t character : line)
        scripts.push_back(hb_unicode_script(hb_unicode_funcs_get_default(), character));
    const auto is_own = [](hb_script_t script) { return script != HB_SCRIPT_COMMON && script != HB_SCRIPT_INHERITED; };
    const auto first = std::ranges::find_if(scripts, is_own);
    hb_script_t last = first != scripts.end() ? *first : HB_SCRIPT_COMMON;
    for (hb_script_t& script : scripts) last = script = is_own(script) ? script : last;
    return scripts;
}

/// Splits runs wherever the font or the script changes, and keeps them in order from left to right.
std::vector<TextRun> split_runs(const std::vector<TextRun>& runs, const std::vector<const Font*>& fonts,
                                const std::vector<hb_script_t>& scripts) {
    std::vector<TextRun> parts;
    for (const TextRun& run : runs) {
        const auto before = std::ssize(parts);
        for (std::size_t i = run.start; i < run.start + run.length; ++i) {
            if (i == run.start || fonts[i] != fonts[i - 1] || scripts[i] != scripts[i - 1])
                parts.push_back({i, 0, run.direction});
            ++parts.back().length;
        }
        if (run.direction == Direction::right_to_left) std::reverse(parts.begin() + before, parts.end());
    }
    return parts;
}

using ShapingBuffer = std::unique_ptr<hb_buffer_t, decltype(&hb_buffer_destroy)>;

/// The whole line is given, since a letter's form can depend on its neighbour in another run.
ShapingBuffer shape_run(std::span<const std::uint32_t> line, TextRun run, hb_script_t script, const Font& font,
                        const std::string& language, bool with_ligatures) {
    ShapingBuffer buffer{hb_buffer_create(), hb_buffer_destroy};
    hb_buffer_add_utf32(buffer.get(), line.data(), static_cast<int>(line.size()), static_cast<unsigned>(run.start),
                        static_cast<int>(run.length));
    hb_buffer_set_flags(buffer.get(), static_cast<hb_buffer_flags_t>(HB_BUFFER_FLAG_BOT | HB_BUFFER_FLAG_EOT));
    hb_buffer_set_direction(buffer.get(),
                            run.direction == Direction::left_to_right ? HB_DIRECTION_LTR : HB_DIRECTION_RTL);
    hb_buffer_set_script(buffer.get(), script);
    hb_buffer_set_language(buffer.get(), hb_language_from_string(language.empty() ? "und" : language.c_str(), -1));
    const std::unique_ptr<hb_font_t, decltype(&hb_font_destroy)> face{hb_ft_font_create_referenced(font.face()),
                                                                      hb_font_destroy};
    const hb_feature_t no_ligatures{HB_TAG('l', 'i', 'g', 'a'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END};
    hb_shape(face.get(), buffer.get(), &no_ligatures, with_ligatures ? 0 : 1);
    return buffer;
}

}  // namespace

std::vector<Glyph> shape_line(FontSet& fonts, std::u32string_view line, Direction direction, float spacing) {
    if (line.empty()) return {};
    const std::vector<std::uint32_t> characters{line.begin(), line.end()};
    const std::vector<const Font*> font_at = choose_fonts(fonts, line);
    const std::vector<hb_script_t> scripts = scripts_of(line);
    std::vector<Glyph> glyphs;
    float pen = 0;
    for (const TextRun run : split_runs(directional_runs(line, direction), font_at, scripts)) {
        const Font& font = *font_at[run.start];
        // A ligature cannot be spaced.
        const ShapingBuffer shaped =
            shape_run(characters, run, scripts[run.start], font, fonts.language_in(font), spacing == 0);
        unsigned count = 0;
        const hb_glyph_info_t* const shapes = hb_buffer_get_glyph_infos(shaped.get(), &count);
        const hb_glyph_position_t* const positions = hb_buffer_get_glyph_positions(shaped.get(), nullptr);
        bool cluster_has_width = false;
        for (unsigned i = 0; i < count; ++i) {
            const std::size_t cluster = shapes[i].cluster;
            float advance = font.to_ems(positions[i].x_advance);
            cluster_has_width |= advance > 0;
            const bool ends_cluster = i + 1 == count || shapes[i + 1].cluster != cluster;
            if (ends_cluster && cluster_has_width && !joins_neighbours(line[cluster]))
                advance += spacing + font.thickening();
            if (ends_cluster) cluster_has_width = false;
            const Vec2 origin{pen + font.to_ems(positions[i].x_offset), -font.to_ems(positions[i].y_offset)};
            glyphs.push_back({&font, shapes[i].codepoint, origin, advance, cluster});
            pen += advance;
        }
    }
    if (is_drawing(line)) widen_spaces(glyphs, line);
    return glyphs;
}

}  // namespace sandglyph::detail
