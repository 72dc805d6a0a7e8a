#include "wrapping.hpp"

#include <algorithm>
#include <limits>
#include <optional>

namespace sandglyph::detail {
namespace {

/// The shortest text that a line can hold: a word with the spaces before it.
struct Piece {
    std::u32string_view text;
    Direction direction = Direction::left_to_right;
    bool starts_paragraph = false;
    float spaces = 0;  ///< the width of the spaces, in ems
    float word = 0;    ///< the width of the word, in ems
};

constexpr char32_t soft_hyphen = U'\u00ad';

/// For each character, the width of the cluster that starts with it, if one does.
using ClusterWidths = std::vector<std::optional<float>>;

/// For each character, whether a piece starts with it. A short run with no space, such as Wi-Fi or a few Chinese
/// characters, is better left whole, unless the text itself marks where it may break.
std::vector<bool> piece_starts(std::u32string_view text, const ClusterWidths& widths, const std::string& language) {
    constexpr int longest_whole = 8;
    const std::vector<bool> breaks = line_breaks(text, language);
    std::vector<bool> starts(text.size());
    for (std::size_t end = 0; end < text.size();) {
        const std::size_t spaces = end;
        const std::size_t first = text.find_first_not_of(U' ', spaces);
        end = std::min(text.find(U' ', first), text.size());
        if (spaces > 0) starts[spaces] = breaks[first];
        int clusters = 0;
        for (std::size_t i = first; i < end; ++i) clusters += widths[i] ? 1 : 0;
        for (std::size_t i = first + 1; i < end; ++i)
            starts[i] = breaks[i] && (clusters > longest_whole || !needs_glyph(text[i - 1]));
    }
    return starts;
}

void cut_into_pieces(std::vector<Piece>& pieces, FontSet& fonts, std::u32string_view text, const Options& options,
                     float widest_word = std::numeric_limits<float>::infinity()) {
    // No real word is this long. Past this length, a break is better than tiny text.
    constexpr std::size_t longest_word = 48;
    text = text.substr(0, text.find_last_not_of(U' ') + 1);
    const Direction direction = direction_of(text);
    ClusterWidths widths(text.size());
    for (const Glyph& glyph : shape_line(fonts, text, direction, options.letter_spacing)) {
        widths[glyph.cluster] = widths[glyph.cluster].value_or(0) + glyph.advance;
    }
    const std::vector<bool> starts = piece_starts(text, widths, fonts.language());
    pieces.push_back({{}, direction, true});
    for (std::size_t start = 0, i = 0; i < text.size(); ++i) {
        const bool is_full = i - start >= longest_word || pieces.back().word + widths[i].value_or(0) > widest_word;
        if (widths[i] && (starts[i] || (is_full && pieces.back().word > 0))) {
            pieces.push_back({{}, direction});
            start = i;
        }
        Piece& piece = pieces.back();
        piece.text = text.substr(start, i + 1 - start);
        (text[i] == U' ' && piece.word == 0 ? piece.spaces : piece.word) += std::max(0.0F, widths[i].value_or(0));
    }
}

struct Wrapping {
    std::vector<std::size_t> line_starts;
    float width = 0;

    [[nodiscard]] float em_in(TextBox space, float line_spacing) const {
        constexpr float first_line_height = 0.8F;
        const float height = first_line_height + line_pitch * line_spacing * static_cast<float>(line_starts.size() - 1);
        return std::min({space.largest_em, space.width / std::max(width, 1e-3F), space.height / height});
    }
};

Wrapping fill_lines(std::span<const Piece> pieces, float max_width) {
    Wrapping wrapping;
    float width = 0;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        width += pieces[i].spaces + pieces[i].word;
        if (pieces[i].starts_paragraph || width > max_width) {
            wrapping.line_starts.push_back(i);
            width = pieces[i].word;
        }
        wrapping.width = std::max(wrapping.width, width);
    }
    return wrapping;
}

std::vector<Line> lines_of(std::span<const Piece> pieces, const Wrapping& wrapping, const Options& options) {
    std::vector<Line> lines;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        if (std::ranges::binary_search(wrapping.line_starts, i)) {
            if (!pieces[i].starts_paragraph && lines.back().text.ends_with(soft_hyphen))
                lines.back().text.back() = U'-';
            lines.push_back({{}, pieces[i].direction});
        }
        lines.back().text += pieces[i].text;
    }
    if (!keeps_indents(options)) {
        for (Line& line : lines) line.text.erase(0, line.text.find_first_not_of(U' '));
    }
    return lines;
}

}  // namespace

std::vector<Line> wrap(FontSet& fonts, std::span<const std::u32string> paragraphs, TextBox space,
                       const Options& options) {
    // Anchored texts that are given one size must all have it.
    const float worthwhile_gain = options.anchor != Anchor::none && options.text_size ? 1 : 1.2F;
    constexpr float narrowing = 0.98F;
    std::vector<Piece> pieces;
    for (const std::u32string& paragraph : paragraphs) cut_into_pieces(pieces, fonts, paragraph, options);
    const float widest_word = std::max(0.1F, std::ranges::max(pieces, {}, &Piece::word).word);

    Wrapping best = fill_lines(pieces, std::numeric_limits<float>::infinity());
    for (Wrapping next = best; options.wrap && next.width > widest_word;) {
        next = fill_lines(pieces, std::max(widest_word, next.width * narrowing));
        const bool same_lines = next.line_starts.size() == best.line_starts.size();
        if (same_lines ||
            next.em_in(space, options.line_spacing) > best.em_in(space, options.line_spacing) * worthwhile_gain)
            best = next;
    }

    return lines_of(pieces, best, options);
}

FilledBox fill_box(FontSet& fonts, std::span<const std::u32string> paragraphs, TextBox space, LineMetrics metrics,
                   const Options& options) {
    constexpr float shrinking = 0.95F;
    constexpr float slack = 1.001F;  // for a size that was worked out to fit exactly
    std::vector<Piece> pieces;
    for (const std::u32string& paragraph : paragraphs)
        cut_into_pieces(pieces, fonts, paragraph, options, space.width / space.largest_em - metrics.margins);
    for (float em = space.largest_em;; em *= shrinking) {
        const float width = space.width / em - metrics.margins;
        const Wrapping wrapping = fill_lines(pieces, width);
        const float height = metrics.height + metrics.pitch * static_cast<float>(wrapping.line_starts.size() - 1);
        if (wrapping.width <= width && height * em <= slack * space.height)
            return {lines_of(pieces, wrapping, options), em};
    }
}

}  // namespace sandglyph::detail
