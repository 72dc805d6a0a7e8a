#include "unicode.hpp"

#include <sandglyph/error.hpp>

#ifdef SANDGLYPH_WITH_SHEENBIDI
#include <SheenBidi/SheenBidi.h>
#include <span>
#endif

// With no ICU, the blocks of Unicode stand in for its tables. What they cannot settle is an Error.
namespace sandglyph::detail {
namespace {

/// Whether a character is an accent, a joiner, a selector or a skin tone.
bool extends_cluster(char32_t character) {
    return is_in(character, {{0x300, 0x36f}, {0x483, 0x489}, {0x1ab0, 0x1aff}, {0x1dc0, 0x1dff}, {0x20d0, 0x20ff}}) ||
           is_in(character,
                 {{0x200d, 0x200d}, {0x3099, 0x309a}, {0xfe00, 0xfe0f}, {0xfe20, 0xfe2f}, {0x1f3fb, 0x1f3ff}});
}

/// Chinese and Japanese break between any two characters, but for punctuation and small kana.
bool breaks_as_chinese(char32_t before, char32_t after) {
    constexpr std::u32string_view never_first =
        U"、。，．・：；？！）」』】〕〉》々ーぁぃぅぇぉっゃゅょァィゥェォッャュョ";
    constexpr std::u32string_view never_last = U"（「『【〔〈《";
    const auto is_chinese = [](char32_t character) { return is_in(character, {{0x3001, 0x9fff}, {0xff01, 0xff60}}); };
    return is_chinese(before) && is_chinese(after) && never_first.find(after) == std::u32string_view::npos &&
           never_last.find(before) == std::u32string_view::npos;
}

}  // namespace

#ifdef SANDGLYPH_WITH_SHEENBIDI
Direction direction_of(std::u32string_view paragraph) {
    for (const char32_t character : paragraph) {
        const SBBidiType type = SBCodepointGetBidiType(character);
        if (type == SBBidiTypeL) break;
        if (type == SBBidiTypeR || type == SBBidiTypeAL) return Direction::right_to_left;
    }
    return Direction::left_to_right;
}

std::vector<TextRun> directional_runs(std::u32string_view line, Direction paragraph) {
    const SBCodepointSequence characters{SBStringEncodingUTF32, line.data(), line.size()};
    const SBAlgorithmRef bidi = SBAlgorithmCreate(&characters);
    const SBParagraphRef levels = SBAlgorithmCreateParagraph(bidi, 0, line.size(), static_cast<SBLevel>(paragraph));
    const SBLineRef ordered = SBParagraphCreateLine(levels, 0, line.size());
    std::vector<TextRun> runs;
    for (const SBRun& run : std::span{SBLineGetRunsPtr(ordered), SBLineGetRunCount(ordered)})
        runs.push_back({run.offset, run.length, static_cast<Direction>(run.level % 2)});
    SBLineRelease(ordered);
    SBParagraphRelease(levels);
    SBAlgorithmRelease(bidi);
    return runs;
}
#else
Direction direction_of(std::u32string_view /*paragraph*/) {
    return Direction::left_to_right;
}

std::vector<TextRun> directional_runs(std::u32string_view line, Direction paragraph) {
    for (const char32_t character : line) {
        if (is_in(character,
                  {{0x590, 0x8ff}, {0xfb1d, 0xfdff}, {0xfe70, 0xfefc}, {0x10800, 0x10fff}, {0x1e800, 0x1efff}}))
            throw Error{"the text runs from right to left: build with SFML 3.1 or ICU"};
    }
    return {{0, line.size(), paragraph}};
}
#endif

bool needs_glyph(char32_t character) {
    const bool space_or_joiner = is_in(character, {{U' ', U' '}, {0xa0, 0xa0}, {0xad, 0xad}, {0x2000, 0x200f}});
    const bool selector_or_control = is_in(character, {{0xfe00, 0xfe0f}, {0x202a, 0x202d}, {0x2060, 0x2069}});
    return !space_or_joiner && !selector_or_control;
}

std::vector<Cluster> split_clusters(std::u32string_view line) {
    std::vector<Cluster> clusters;
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (i == 0 || !extends_cluster(line[i])) clusters.push_back({.start = i});
        ++clusters.back().length;
        if (needs_glyph(line[i])) clusters.back().visible += line[i];
        if (is_in(line[i], {{0xfe0f, 0xfe0f}, {0x1f1e6, 0x1faff}})) clusters.back().presentation = Presentation::emoji;
    }
    return clusters;
}

std::vector<std::u32string> spellings_of(const std::u32string& cluster) {
    return {cluster};
}

std::vector<bool> line_breaks(std::u32string_view paragraph, const std::string& /*language*/) {
    std::vector<bool> breaks(paragraph.size());
    for (std::size_t i = 1; i < paragraph.size(); ++i) {
        const bool follows_space = (paragraph[i - 1] == U' ' || paragraph[i - 1] == U'\u200b') && paragraph[i] != U' ';
        breaks[i] = follows_space || breaks_as_chinese(paragraph[i - 1], paragraph[i]);
    }
    return breaks;
}

bool joins_neighbours(char32_t character) {
    return is_in(character, {{0x600, 0xa7f}, {0x1800, 0x18af}, {0xfb50, 0xfdff}, {0xfe70, 0xfefc}});
}

bool covers_most_emoji(const std::function<bool(char32_t)>& /*has*/) {
    return false;
}

std::string language_tag(const std::string& typed) {
    if (typed.empty() || typed == "auto") return {};
    throw Error{"language: unset it, or build with ICU and HarfBuzz"};
}

std::string user_locale() {
    return {};
}

std::string han_language(std::u32string_view text, const std::string& /*asked*/, const std::string& /*locale*/) {
    for (const char32_t character : text) {
        if (is_in(character, {{0x3041, 0x30fa}})) return "ja";
        if (is_in(character, {{0xac00, 0xd7a3}})) return "ko";
    }
    return {};
}

}  // namespace sandglyph::detail
