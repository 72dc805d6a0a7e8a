#include "paragraphs.hpp"

#include "base/limits.hpp"
#include "unicode.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>
#include <bit>

namespace sandglyph::detail {
namespace {

std::u32string decode(std::string_view text) {
    std::u32string characters;
    for (std::size_t at = 0; at < text.size();) {
        const auto first = static_cast<unsigned char>(text[at]);
        const auto leading_ones = static_cast<std::size_t>(std::countl_one(first));
        const std::string_view bytes = text.substr(at, std::max<std::size_t>(leading_ones, 1));
        char32_t character = first & (0x7fU >> leading_ones);
        for (const char byte : bytes.substr(1))
            character = character << 6U | (static_cast<unsigned char>(byte) & 0x3fU);
        // A character has one valid encoding, so this finds stray, missing and overlong bytes alike.
        if (to_utf8(character) != bytes) {
            throw Error{"the text is not valid UTF-8 at byte " + std::to_string(at + 1) +
                        ": save it as UTF-8, not in an older encoding such as ANSI"};
        }
        if (characters.size() == max_characters)
            throw Error{"the text is past the limit of " + std::to_string(max_characters) + " characters"};
        characters += character;
        at += bytes.size();
    }
    return characters;
}

/// The length of the terminal's escape sequence (ECMA-48) that starts a text, such as a colour code, or 0.
std::size_t escape_length(std::u32string_view text) {
    if (!text.starts_with(U'\x1b')) return 0;
    if (text.substr(1).starts_with(U']')) {
        // A title or a link ends with a bell, or at the next escape.
        return std::min(text.find_first_of(U"\a\x1b\r\n", 1), text.size());
    }
    const bool has_parameters = text.substr(1).starts_with(U'[');
    const char32_t first_final = has_parameters ? U'@' : U'0';
    std::size_t length = has_parameters ? 2 : 1;
    while (length < text.size() && text[length] >= U' ' && text[length] < first_final) ++length;
    return length < text.size() && text[length] >= first_final && text[length] <= U'~' ? length + 1 : length;
}

std::u32string without_escapes(std::u32string_view text) {
    std::u32string kept;
    while (!text.empty()) {
        const std::size_t length = escape_length(text);
        if (length == 0) kept += text[0];
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return kept;
}

}  // namespace

std::vector<std::u32string> split_paragraphs(std::string_view text, std::size_t tab_width) {
    constexpr std::u32string_view line_ends = U"\n\r\v\f\u0085\u2028\u2029";
    constexpr std::u32string_view spaces = U"\u1680\u3000";
    constexpr char32_t byte_order_mark = U'\ufeff';

    std::vector<std::u32string> paragraphs(1);
    char32_t previous = 0;
    for (const char32_t character : without_escapes(decode(text))) {
        const bool control = character < U' ' || (character >= U'\x7f' && character < U'\xa0');
        if (line_ends.find(character) != std::u32string_view::npos) {
            if (previous != U'\r' || character != U'\n') paragraphs.emplace_back();
        } else if (character == U'\t') {
            paragraphs.back().append(tab_width - paragraphs.back().size() % tab_width, U' ');
        } else if (spaces.find(character) != std::u32string_view::npos) {
            paragraphs.back() += U' ';
        } else if (!control && character != byte_order_mark) {
            paragraphs.back() += character;
        }
        previous = character;
    }
    return paragraphs;
}

bool is_blank(std::string_view text) {
    return std::ranges::all_of(split_paragraphs(text), [](const std::u32string& paragraph) {
        return std::ranges::none_of(paragraph, needs_glyph);
    });
}

}  // namespace sandglyph::detail
