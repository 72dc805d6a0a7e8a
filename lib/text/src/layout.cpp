#include "layout.hpp"

#include "grains/stencil_internals.hpp"
#include "paragraphs.hpp"

#include <algorithm>

namespace sandglyph::detail {
namespace {

/// The position along a line's ink at which all lines are aligned.
float anchor_of(Box ink, Alignment alignment) {
    switch (alignment) {
        case Alignment::left: return ink.left;
        case Alignment::right: return ink.right;
        case Alignment::centre: break;
    }
    return (ink.left + ink.right) / 2;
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
        // The pitch is tight, for capitals; accents and tails get the space that they need.
        // The rows of a drawing touch.
        const bool drawing = is_drawing(line.text);
        baseline +=
            options.line_spacing *
            (drawing && below_drawing ? fonts.block_height() : std::max(line_pitch, overhang + min_gap - ink.top));
        overhang = ink.bottom;
        below_drawing = drawing;
        const Vec2 shift{in_columns ? 0 : -anchor_of(ink, options.align), baseline};
        for (Glyph& glyph : glyphs) glyph.origin = glyph.origin + shift;
        layout.glyphs.insert(layout.glyphs.end(), glyphs.begin(), glyphs.end());
        layout.ink = joined(layout.ink, ink.moved_by(shift));
    }
    if (layout.ink.empty()) throw NoGrains{"the text is blank: it has nothing to draw"};
    layout.em = std::min({space.largest_em, space.width / layout.ink.width(), space.height / layout.ink.height()});
    return layout;
}

}  // namespace sandglyph::detail
