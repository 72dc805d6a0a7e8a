#include "wrapping.hpp"

#include <algorithm>
#include <limits>
#include <optional>

namespace sandglyph::detail {
namespace {

/// The least text that a line can hold: a word with the spaces before it.
struct Piece {
    std::u32string_view text;
    Direction direction = Direction::left_to_right;
    bool starts_paragraph = false;
    float spaces = 0;  ///< the width of the spaces, in ems
    float word = 0;    ///< the width of the word, in ems
};

/// Whether a character is Chinese or Japanese. Those scripts have no spaces, so a line may break anywhere.
bool breaks_anywhere(char32_t character) {
    return (character >= U'\u2e80' && character <= U'\u9fff') || (character >= U'\uff01' && character <= U'\uff9f') ||
           (character >= U'\U00020000' && character <= U'\U0003ffff');
}

/// Whether the character at `at` is in a long run with no space. A short phrase is better left whole.
bool in_long_phrase(std::u32string_view text, std::size_t at) {
    constexpr std::size_t longest_whole = 8;
    const std::u32string_view around = text.substr(at - std::min(at, longest_whole + 1), 2 * longest_whole + 2);
    const std::size_t index = std::min(at, longest_whole + 1);
    return std::min(around.find(U' ', index), around.size()) - (around.rfind(U' ', index) + 1) > longest_whole;
}

bool may_break_before(std::u32string_view text, std::size_t at) {
    const char32_t before = text[at - 1];
    const char32_t after = text[at];
    constexpr std::u32string_view openers = U"([（［｛〈《「『【〔";
    constexpr std::u32string_view closers =
        U")],.!?:;…、。，．！？：；）］｝〉》」』】〕ー々・ぁぃぅぇぉっゃゅょァィゥェォッャュョ";
    constexpr auto nowhere = std::u32string_view::npos;
    if (before == U' ' || after == U' ') return before != U' ';
    if (before == U'\u200b') return true;
    return (breaks_anywhere(before) || breaks_anywhere(after)) && openers.find(before) == nowhere &&
           closers.find(after) == nowhere && in_long_phrase(text, at);
}

void cut_into_pieces(std::vector<Piece>& pieces, FontSet& fonts, std::u32string_view text, const Options& options) {
    // No real word is this long. Past this length, a break is better than tiny text.
    constexpr std::size_t longest_word = 48;
    text = text.substr(0, text.find_last_not_of(U' ') + 1);
    const Direction direction = direction_of(text);
    // `widths` holds the width of the cluster that starts at each character.
    std::vector<std::optional<float>> widths(text.size());
    for (const Glyph& glyph : shape_line(fonts, text, direction, options.letter_spacing)) {
        widths[glyph.cluster] = widths[glyph.cluster].value_or(0) + glyph.advance;
    }
    pieces.push_back({{}, direction, true});
    for (std::size_t start = 0, i = 0; i < text.size(); ++i) {
        if (i > 0 && widths[i] &&
            (may_break_before(text, i) || (i - start >= longest_word && pieces.back().word > 0))) {
            pieces.push_back({{}, direction});
            start = i;
        }
        pieces.back().text = text.substr(start, i + 1 - start);
        (text[i] == U' ' ? pieces.back().spaces : pieces.back().word) += std::max(0.0F, widths[i].value_or(0));
    }
}

struct Wrapping {
    std::vector<std::size_t> line_starts;
    float width = 0;

    [[nodiscard]] float em_in(Room room, float line_spacing) const {
        constexpr float first_line_height = 0.8F;
        const float height = first_line_height + line_pitch * line_spacing * static_cast<float>(line_starts.size() - 1);
        return std::min({room.largest_em, room.width / std::max(width, 1e-3F), room.height / height});
    }
};

Wrapping fill_lines(std::span<const Piece> pieces, float most_width) {
    Wrapping wrapping;
    float width = 0;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        width += pieces[i].spaces + pieces[i].word;
        if (pieces[i].starts_paragraph || width > most_width) {
            wrapping.line_starts.push_back(i);
            width = pieces[i].word;
        }
        wrapping.width = std::max(wrapping.width, width);
    }
    return wrapping;
}

}  // namespace

std::vector<Line> wrap(FontSet& fonts, std::span<const std::u32string> paragraphs, Room room, const Options& options) {
    constexpr float worthwhile_gain = 1.2F;
    constexpr float narrowing = 0.98F;
    std::vector<Piece> pieces;
    for (const std::u32string& paragraph : paragraphs) cut_into_pieces(pieces, fonts, paragraph, options);
    const float widest_word = std::max(0.1F, std::ranges::max(pieces, {}, &Piece::word).word);

    Wrapping best = fill_lines(pieces, std::numeric_limits<float>::infinity());
    for (Wrapping next = best; options.wrap && next.width > widest_word;) {
        next = fill_lines(pieces, std::max(widest_word, next.width * narrowing));
        const bool same_lines = next.line_starts.size() == best.line_starts.size();
        if (same_lines ||
            next.em_in(room, options.line_spacing) > best.em_in(room, options.line_spacing) * worthwhile_gain)
            best = next;
    }

    std::vector<Line> lines;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        if (std::ranges::binary_search(best.line_starts, i)) lines.push_back({{}, pieces[i].direction});
        lines.back().text += pieces[i].text;
    }
    for (Line& line : lines) line.text.erase(0, line.text.find_first_not_of(U' '));
    return lines;
}

}  // namespace sandglyph::detail
