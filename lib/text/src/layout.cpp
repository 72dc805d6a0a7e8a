#include "layout.hpp"

#include "paragraphs.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>

namespace sandglyph::detail {
namespace {

Box joined(Box a, Box b, Vector shift_b) {
    if (b.empty()) return a;
    b = {b.left + shift_b.x, b.top + shift_b.y, b.right + shift_b.x, b.bottom + shift_b.y};
    if (a.empty()) return b;
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
}

/// The place along a line's ink that all lines share.
float anchor_of(Box ink, Alignment alignment) {
    switch (alignment) {
        case Alignment::left: return ink.left;
        case Alignment::right: return ink.right;
        case Alignment::centre: break;
    }
    return (ink.left + ink.right) / 2;
}

}  // namespace

Layout lay_out(FontSet& fonts, std::string_view text, Room room, const Options& options) {
    constexpr float least_gap = 0.05F;
    if (text.empty()) throw Error{"the text is empty"};
    Layout layout;
    float baseline = 0;
    float overhang = 0;  // how far the ink so far reaches below the baseline
    for (const Line& line : wrap(fonts, split_paragraphs(text), room, options)) {
        std::vector<Glyph> glyphs = shape_line(fonts, line.text, line.direction, options.letter_spacing);
        Box ink;
        for (const Glyph& glyph : glyphs) ink = joined(ink, glyph.font->ink(glyph.index), glyph.origin);
        // The pitch is tight, for capitals; accents and tails get the room that they need.
        baseline += options.line_spacing * std::max(line_pitch, overhang + least_gap - ink.top);
        overhang = ink.bottom;
        const Vector shift{-anchor_of(ink, options.align), baseline};
        for (Glyph& glyph : glyphs) glyph.origin = {glyph.origin.x + shift.x, glyph.origin.y + shift.y};
        layout.glyphs.insert(layout.glyphs.end(), glyphs.begin(), glyphs.end());
        layout.ink = joined(layout.ink, ink, shift);
    }
    if (layout.ink.empty()) throw Error{"the text is blank: it has nothing to draw"};
    layout.em = std::min({room.largest_em, room.width / layout.ink.width(), room.height / layout.ink.height()});
    return layout;
}

}  // namespace sandglyph::detail
