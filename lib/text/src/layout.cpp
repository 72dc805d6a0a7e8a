#include "layout.hpp"

#include "paragraphs.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>
#include <utility>

namespace sandglyph::detail {
namespace {

Box joined(Box a, Box b, Vector shift_b) {
    if (b.empty()) return a;
    b = {b.left + shift_b.x, b.top + shift_b.y, b.right + shift_b.x, b.bottom + shift_b.y};
    if (a.empty()) return b;
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
}

/// The position along a line's ink at which all lines are aligned.
float anchor_of(Box ink, Alignment alignment) {
    switch (alignment) {
        case Alignment::left: return ink.left;
        case Alignment::right: return ink.right;
        case Alignment::centre: break;
    }
    return (ink.left + ink.right) / 2;
}

/// Sets text with a zero for every digit, and then puts each digit in the middle of its zero's room.
class DigitSwap {
public:
    void take_digits(std::vector<std::u32string>& paragraphs) {
        for (std::u32string& paragraph : paragraphs) {
            for (char32_t& character : paragraph) {
                if (character >= U'0' && character <= U'9') digits_ += std::exchange(character, U'0');
            }
        }
    }

    /// Puts the real digits back into a line, and must be called for each line in order. Returns the ink that the
    /// line's digits could have, whichever they were.
    Box put_digits(std::vector<Glyph>& glyphs, std::u32string line) {
        for (char32_t& character : line) {
            if (character == U'0' && used_ < digits_.size()) character = digits_[used_++];
        }
        Box ink;
        for (Glyph& glyph : glyphs) {
            if (digits_.empty() || glyph.index != FT_Get_Char_Index(glyph.font->face(), U'0')) continue;
            for (const char32_t digit : std::u32string_view{U"0123456789"}) {
                const Glyph other = swapped(glyph, digit);
                ink = joined(ink, glyph.font->ink(other.index), other.origin);
            }
            glyph = swapped(glyph, line[glyph.cluster]);
        }
        return ink;
    }

private:
    static Glyph swapped(Glyph zero, char32_t digit) {
        const Font& font = *zero.font;
        const FT_Pos room = font.load(zero.index)->advance.x;
        zero.index = FT_Get_Char_Index(font.face(), digit);
        zero.origin.x += font.to_ems(room - font.load(zero.index)->advance.x) / 2;
        return zero;
    }

    std::u32string digits_;
    std::size_t used_ = 0;
};

}  // namespace

Layout lay_out(FontSet& fonts, std::string_view text, Room room, const Options& options, Digits digits) {
    constexpr float least_gap = 0.05F;
    if (text.empty()) throw Error{"the text is empty"};
    std::vector<std::u32string> paragraphs = split_paragraphs(text);
    DigitSwap swap;
    if (digits == Digits::steady) swap.take_digits(paragraphs);
    Layout layout;
    float baseline = 0;
    float overhang = 0;  // how far the ink so far reaches below the baseline
    for (const Line& line : wrap(fonts, paragraphs, room, options)) {
        std::vector<Glyph> glyphs = shape_line(fonts, line.text, line.direction, options.letter_spacing);
        Box ink = swap.put_digits(glyphs, line.text);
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
