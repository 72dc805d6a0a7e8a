#include "layout.hpp"

#include "grains/stencil_internals.hpp"
#include "paragraphs.hpp"

#include <algorithm>
#include <map>

namespace sandglyph::detail {
namespace {

/// Adds a line's letters or its words, or the whole of it, to the parts.
void add_parts(Layout& layout, FontSet& fonts, const Line& line, std::span<Glyph> glyphs, const Options& options) {
    if (options.order == Order::together && options.caption_delay == Seconds{0}) return;
    std::map<std::size_t, std::vector<Glyph>> clusters{{line.text.size(), {}}};
    for (const Glyph& glyph : glyphs) clusters[glyph.cluster].push_back(glyph);
    const std::vector<bool> breaks = line_breaks(line.text + U" ", fonts.language());
    layout.parts.emplace_back();
    for (auto cluster = clusters.begin(); !cluster->second.empty(); ++cluster) {
        const auto& [start, own] = *cluster;
        const std::u32string text = line.text.substr(start, std::next(cluster)->first - start);
        // A ligature, or a word that a browser has shaped, has several letters. Each is what it adds to those before.
        for (const Cluster& letter : split_clusters(text)) {
            if (options.order != Order::letters || letter.start == 0) continue;
            auto before =
                shape_line(fonts, text.substr(0, letter.start) + U'\u200d', line.direction, options.letter_spacing);
            const float indent = is_in(text[0], {{0x590, 0x8ff}}) ? advance_of(own) - advance_of(before) : 0;
            for (Glyph& glyph : before) glyph.origin = glyph.origin + own.front().origin + Vec2{indent, 0};
            layout.parts.back() = std::move(before);
            layout.parts.emplace_back();
        }
        layout.parts.back().insert(layout.parts.back().end(), own.begin(), own.end());
        // Thai, Chinese and their like have no spaces, so a word ends where a line could.
        const bool is_unspaced = is_in(text.back(), {{0xe00, 0x17ff}, {0x3000, 0x9fff}, {0xff00, 0xffef}});
        const bool ends_word = text == U" " || (is_unspaced && breaks[start + text.size()]);
        if (options.order == Order::letters || (options.order == Order::words && ends_word))
            layout.parts.emplace_back();
    }
}

}  // namespace

Layout lay_out(FontSet& fonts, std::string_view text, TextBox space, const Options& options, SteadyDigits* steady) {
    constexpr float min_gap = 0.05F;
    constexpr std::size_t tab_width = 8;
    if (text.empty()) throw NoGrains{"the text is empty"};
    std::vector<std::u32string> paragraphs = split_paragraphs(text, keeps_indents(options) ? tab_width : 1);
    fonts.start_text(paragraphs);
    if (steady != nullptr) steady->take(paragraphs);
    const std::vector<Line> lines = wrap(fonts, paragraphs, space, options);
    // Lines are aligned by their ink, unless that would lose their indents or break their columns.
    const bool in_columns =
        keeps_indents(options) && (fonts.is_monospaced() || std::ranges::any_of(lines, [](const Line& line) {
                                       return line.text.starts_with(U' ') || is_drawing(line.text);
                                   }));
    Layout layout;
    float baseline = 0;
    float overhang = 0;  // how far the ink so far reaches below the baseline
    bool below_drawing = false;
    for (const Line& line : lines) {
        std::vector<Glyph> glyphs = shape_line(fonts, line.text, line.direction, options.letter_spacing);
        Box ink = steady != nullptr ? steady->put_back(glyphs, line.text, line.direction) : Box{};
        ink = joined(ink, ink_of(glyphs));
        // Anchored lines keep room for capitals and tails, so that their baselines do not depend on their letters.
        if (options.anchor != Anchor::none) ink = joined(ink, {ink.left, -0.78F, ink.right, 0.24F});
        // The pitch is tight, for capitals; accents and tails get the space that they need.
        // The rows of a drawing touch.
        const bool drawing = is_drawing(line.text);
        baseline +=
            options.line_spacing *
            (drawing && below_drawing ? fonts.block_height() : std::max(line_pitch, overhang + min_gap - ink.top));
        overhang = ink.bottom;
        below_drawing = drawing;
        const Vec2 shift{in_columns ? 0 : -mix(ink.left, ink.right, side_of(options.align)), baseline};
        for (Glyph& glyph : glyphs) glyph.origin = glyph.origin + shift;
        layout.glyphs.insert(layout.glyphs.end(), glyphs.begin(), glyphs.end());
        add_parts(layout, fonts, line, glyphs, options);
        layout.ink = joined(layout.ink, ink.moved_by(shift));
    }
    if (layout.ink.empty()) throw NoGrains{"the text is blank: it has nothing to draw"};
    layout.em = std::min({space.largest_em, space.width / layout.ink.width(), space.height / layout.ink.height()});
    return layout;
}

}  // namespace sandglyph::detail
