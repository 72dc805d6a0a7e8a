#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

// What the Unicode Standard says about text. The build chooses between unicode_icu.cpp and unicode_plain.cpp.
namespace sandglyph::detail {

/// Whether a cluster is meant to be drawn as a letter or as a coloured emoji.
enum class Presentation { text, emoji };

/// Characters that must be drawn from one font: a letter and its marks, or a joined emoji.
struct Cluster {
    std::size_t start = 0;
    std::size_t length = 0;
    std::u32string visible{};  ///< the characters that need a glyph
    Presentation presentation = Presentation::text;
};

enum class Direction { left_to_right, right_to_left };

/// A stretch of a line that runs in one direction.
struct TextRun {
    std::size_t start = 0;
    std::size_t length = 0;
    Direction direction = Direction::left_to_right;
};

/// Whether a character lies in any of some ranges, each given by its first and its last.
[[nodiscard]] inline bool is_in(char32_t character, std::initializer_list<std::pair<char32_t, char32_t>> ranges) {
    return std::ranges::any_of(ranges,
                               [&](auto range) { return character >= range.first && character <= range.second; });
}

/// The direction of a paragraph's first letter. Every line of the paragraph is set in that direction.
[[nodiscard]] Direction direction_of(std::u32string_view paragraph);

/// Splits a line by the bidirectional algorithm. The runs are in order from left to right.
[[nodiscard]] std::vector<TextRun> directional_runs(std::u32string_view line, Direction paragraph);

/// Whether a character has ink: all but spaces, joiners, selectors and the like.
[[nodiscard]] bool needs_glyph(char32_t character);

[[nodiscard]] std::vector<Cluster> split_clusters(std::u32string_view line);

/// The equivalent ways to spell a cluster, such as ç and c with a combining cedilla. The shortest comes first.
[[nodiscard]] std::vector<std::u32string> spellings_of(const std::u32string& cluster);

/// For each character of a paragraph, whether a line may start with it. `language` is a BCP 47 tag, or empty.
[[nodiscard]] std::vector<bool> line_breaks(std::u32string_view paragraph, const std::string& language);

/// Whether a line is a row of a drawing, with only blocks, box-drawing characters and spaces.
[[nodiscard]] inline bool is_drawing(std::u32string_view line) {
    const auto draws = [](char32_t character) { return is_in(character, {{0x2500, 0x259f}}); };
    return std::ranges::any_of(line, draws) &&
           std::ranges::all_of(line, [&](char32_t character) { return character == U' ' || draws(character); });
}

/// Whether a letter is of a script whose letters touch, and so must not be spaced.
[[nodiscard]] bool joins_neighbours(char32_t character);

/// Whether `has` is true of most emoji.
[[nodiscard]] bool covers_most_emoji(const std::function<bool(char32_t)>& has);

/// The BCP 47 tag for the option `language`, or nothing if that is unset. Throws Error if it names no language.
[[nodiscard]] std::string language_tag(const std::string& typed);

/// The name of the user's locale, such as ja_JP.
[[nodiscard]] std::string user_locale();

/// Whose forms of Chinese characters a text takes: "ja", "ko", "zh-cn", "zh-tw" or "zh-hk", or nothing if it is in
/// none of their scripts. The tag `asked` decides first, then kana, hangul or bopomofo, then the locale.
[[nodiscard]] std::string han_language(std::u32string_view text, const std::string& asked, const std::string& locale);

}  // namespace sandglyph::detail
