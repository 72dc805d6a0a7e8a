#include "wrapping.hpp"

#include "shaper.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace sandglyph::detail {
namespace {

/// The least text that a line can hold: a word with the spaces before it.
struct Piece {
    std::u32string_view text;
    float spaces = 0;  ///< width in ems, as is the next
    float word = 0;
    bool starts_paragraph = false;
};

std::vector<Piece> cut_into_pieces(const Font& font, std::span<const std::u32string> paragraphs) {
    constexpr std::size_t longest_word = 48;  // more than any real one; past it, a break is better than tiny text
    const float space = shape_line(font, U" ").advance;
    std::vector<Piece> pieces;
    for (std::u32string_view rest : paragraphs) {
        bool first = true;
        rest = rest.substr(0, rest.find_last_not_of(U' ') + 1);
        do {
            const std::size_t start = rest.empty() ? 0 : rest.find_first_not_of(U' ');
            const std::size_t end = std::min({rest.find(U' ', start), rest.size(), start + longest_word});
            const float word = shape_line(font, rest.substr(start, end - start)).advance;
            pieces.push_back(
                {rest.substr(0, end), space * static_cast<float>(start), word, std::exchange(first, false)});
            rest.remove_prefix(end);
        } while (!rest.empty());
    }
    return pieces;
}

struct Wrapping {
    std::vector<std::size_t> line_starts;
    float width = 0;

    [[nodiscard]] float em_in(Room room) const {
        constexpr float first_line_height = 0.8F;
        const float height = first_line_height + line_pitch * static_cast<float>(line_starts.size() - 1);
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

std::vector<std::u32string> wrap(const Font& font, std::span<const std::u32string> paragraphs, Room room) {
    constexpr float worthwhile_gain = 1.2F;
    constexpr float narrowing = 0.98F;
    const std::vector<Piece> pieces = cut_into_pieces(font, paragraphs);
    const float widest_word = std::max(0.1F, std::ranges::max(pieces, {}, &Piece::word).word);

    Wrapping best = fill_lines(pieces, std::numeric_limits<float>::infinity());
    for (Wrapping next = best; next.width > widest_word;) {
        next = fill_lines(pieces, std::max(widest_word, next.width * narrowing));
        const bool same_lines = next.line_starts.size() == best.line_starts.size();
        if (same_lines || next.em_in(room) > best.em_in(room) * worthwhile_gain) best = next;
    }

    std::vector<std::u32string> lines;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        if (std::ranges::binary_search(best.line_starts, i)) lines.emplace_back();
        lines.back() += pieces[i].text;
    }
    for (std::u32string& line : lines) line.erase(0, line.find_first_not_of(U' '));
    return lines;
}

}  // namespace sandglyph::detail
