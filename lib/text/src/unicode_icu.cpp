#include "unicode.hpp"

#include <sandglyph/error.hpp>

#include <unicode/ubidi.h>
#include <unicode/ubrk.h>
#include <unicode/uchar.h>
#include <unicode/uloc.h>
#include <unicode/unorm2.h>
#include <unicode/uscript.h>
#include <unicode/uset.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <array>
#include <memory>

// Only ICU's C interface is used, since it does not depend on the compiler or on its C++ library.
namespace sandglyph::detail {
namespace {

void check_icu(UErrorCode status) {
    if (U_FAILURE(status) != 0) throw Error{std::string{"the text cannot be analysed: "} + u_errorName(status)};
}

bool has_property(char32_t character, UProperty property) {
    return u_hasBinaryProperty(static_cast<UChar32>(character), property) != 0;
}

int property_of(char32_t character, UProperty property) {
    return u_getIntPropertyValue(static_cast<UChar32>(character), property);
}

template <typename Text>
std::int32_t icu_length(const Text& text) {
    return static_cast<std::int32_t>(text.size());
}

std::u16string to_utf16(std::u32string_view text) {
    const std::vector<UChar32> characters{text.begin(), text.end()};
    std::u16string units(2 * text.size(), u'\0');
    std::int32_t length = 0;
    UErrorCode status = U_ZERO_ERROR;
    u_strFromUTF32(units.data(), icu_length(units), &length, characters.data(), icu_length(characters), &status);
    check_icu(status);
    units.resize(static_cast<std::size_t>(length));
    return units;
}

std::u32string normalised(std::u32string_view text, const UNormalizer2* (*form)(UErrorCode*)) {
    constexpr std::size_t max_growth = 4;
    const std::u16string before = to_utf16(text);
    std::u16string after(max_growth * before.size(), u'\0');
    std::vector<UChar32> characters(after.size());
    UErrorCode status = U_ZERO_ERROR;
    const UNormalizer2* normaliser = form(&status);
    const std::int32_t units =
        unorm2_normalize(normaliser, before.data(), icu_length(before), after.data(), icu_length(after), &status);
    std::int32_t length = 0;
    u_strToUTF32(characters.data(), icu_length(characters), &length, after.data(), units, &status);
    check_icu(status);
    return {characters.begin(), characters.begin() + length};
}

/// For each character, whether there is a boundary of some kind before it.
std::vector<bool> boundaries(std::u32string_view text, UBreakIteratorType kind, const std::string& locale) {
    if (text.empty()) return {};
    const std::u16string units = to_utf16(text);
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<UBreakIterator, decltype(&ubrk_close)> iterator{
        ubrk_open(kind, locale.c_str(), units.data(), icu_length(units), &status), ubrk_close};
    check_icu(status);
    std::vector<bool> found;
    std::int32_t next = 0;
    for (std::int32_t unit = 0; const char32_t character : text) {
        found.push_back(unit == next);
        if (unit == next) next = ubrk_next(iterator.get());
        unit += U16_LENGTH(character);
    }
    return found;
}

/// The rules are those of Unicode Technical Standard 51.
Presentation presentation_of(std::u32string_view cluster) {
    constexpr char32_t as_text = U'\ufe0e';
    constexpr char32_t as_emoji = U'\ufe0f';
    if (!has_property(cluster[0], UCHAR_EMOJI) || cluster.find(as_text) != std::u32string_view::npos)
        return Presentation::text;
    // Keyboards often leave the selector out of a keycap, a skin tone or a joined emoji.
    const auto makes_emoji = [](char32_t character) {
        return character == as_emoji || has_property(character, UCHAR_EMOJI) ||
               (has_property(character, UCHAR_EMOJI_COMPONENT) && needs_glyph(character));
    };
    const bool emoji =
        has_property(cluster[0], UCHAR_EMOJI_PRESENTATION) || std::ranges::any_of(cluster.substr(1), makes_emoji);
    return emoji ? Presentation::emoji : Presentation::text;
}

/// Whether a break would part « or » from the words that they enclose, across the space that French puts there.
/// These are rules LB15a and LB15b of Unicode 15.1, which ICU has only from version 74.
bool strands_quote(std::u32string_view text, std::size_t at) {
    const std::size_t last = text.find_last_not_of(U' ', at - 1);
    if (text[at - 1] != U' ' || last == std::u32string_view::npos) return false;
    const auto is_word = [&](std::size_t i) {
        return i < text.size() && u_isalnum(static_cast<UChar32>(text[i])) != 0;
    };
    const bool opens = property_of(text[last], UCHAR_GENERAL_CATEGORY) == U_INITIAL_PUNCTUATION &&
                       (last == 0 || text[last - 1] == U' ');
    return opens || (property_of(text[at], UCHAR_GENERAL_CATEGORY) == U_FINAL_PUNCTUATION && !is_word(at + 1));
}

/// Calls one of ICU's functions that turn a locale's name into another string. Returns nothing if it fails.
template <typename Function>
std::string from_locale(Function function, const std::string& locale) {
    std::array<char, ULOC_FULLNAME_CAPACITY> result{};
    UErrorCode status = U_ZERO_ERROR;
    const std::int32_t length = function(locale.c_str(), result.data(), icu_length(result), &status);
    return U_SUCCESS(status) != 0 ? std::string{result.data(), static_cast<std::size_t>(length)} : "";
}

std::string han_language_of(const std::string& locale) {
    if (locale.empty()) return {};
    const std::string full = from_locale(uloc_addLikelySubtags, locale);
    const std::string script = from_locale(uloc_getScript, full);
    const std::string region = from_locale(uloc_getCountry, full);
    if (script == "Jpan") return "ja";
    if (script == "Kore") return "ko";
    if (script == "Hant") return region == "HK" || region == "MO" ? "zh-hk" : "zh-tw";
    return script == "Hans" ? "zh-cn" : "";
}

}  // namespace

Direction direction_of(std::u32string_view paragraph) {
    const std::u16string units = to_utf16(paragraph);
    return ubidi_getBaseDirection(units.data(), icu_length(units)) == UBIDI_RTL ? Direction::right_to_left
                                                                                : Direction::left_to_right;
}

std::vector<TextRun> directional_runs(std::u32string_view line, Direction paragraph) {
    const std::u16string units = to_utf16(line);
    std::vector<std::size_t> character_at;
    for (std::size_t i = 0; i < line.size(); ++i) character_at.insert(character_at.end(), line[i] > 0xffff ? 2 : 1, i);
    character_at.push_back(line.size());

    const std::unique_ptr<UBiDi, decltype(&ubidi_close)> bidi{ubidi_open(), ubidi_close};
    UErrorCode status = U_ZERO_ERROR;
    ubidi_setPara(bidi.get(), units.data(), icu_length(units), paragraph == Direction::right_to_left ? 1 : 0, nullptr,
                  &status);
    const std::int32_t count = ubidi_countRuns(bidi.get(), &status);
    check_icu(status);
    std::vector<TextRun> runs;
    for (std::int32_t i = 0; i < count; ++i) {
        std::int32_t unit = 0;
        std::int32_t length = 0;
        const bool is_reversed = ubidi_getVisualRun(bidi.get(), i, &unit, &length) == UBIDI_RTL;
        const std::size_t start = character_at[static_cast<std::size_t>(unit)];
        const std::size_t end = character_at[static_cast<std::size_t>(unit) + static_cast<std::size_t>(length)];
        runs.push_back({start, end - start, is_reversed ? Direction::right_to_left : Direction::left_to_right});
    }
    return runs;
}

bool needs_glyph(char32_t character) {
    // The hangul fillers are ignorable letters, which HarfBuzz draws all the same.
    return !has_property(character, UCHAR_WHITE_SPACE) &&
           (!has_property(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) || has_property(character, UCHAR_ALPHABETIC));
}

std::vector<Cluster> split_clusters(std::u32string_view line) {
    const std::vector<bool> starts = boundaries(line, UBRK_CHARACTER, "");
    std::vector<Cluster> clusters;
    for (std::size_t i = 0; i < line.size(); ++i) {
        // A sign such as the end of a verse, U+06DD, encloses every digit of the number that follows it.
        const bool enclosed = i > 0 && property_of(line[i], UCHAR_GENERAL_CATEGORY) == U_DECIMAL_DIGIT_NUMBER &&
                              has_property(line[clusters.back().start], UCHAR_PREPENDED_CONCATENATION_MARK);
        if (starts[i] && !enclosed) clusters.push_back({.start = i});
        ++clusters.back().length;
        if (needs_glyph(line[i])) clusters.back().visible += line[i];
    }
    for (Cluster& cluster : clusters)
        cluster.presentation = presentation_of(line.substr(cluster.start, cluster.length));
    return clusters;
}

std::vector<std::u32string> spellings_of(const std::u32string& cluster) {
    // A compatibility ideograph has a form of its own, which composing would lose.
    std::vector<std::u32string> spellings{cluster.size() == 1 ? cluster : normalised(cluster, unorm2_getNFCInstance),
                                          cluster, normalised(cluster, unorm2_getNFDInstance)};
    if (has_property(cluster[0], UCHAR_IDEOGRAPHIC)) spellings.pop_back();
    spellings.erase(std::unique(spellings.begin(), spellings.end()), spellings.end());
    return spellings;
}

std::vector<bool> line_breaks(std::u32string_view paragraph, const std::string& language) {
    // The strict rules keep small kana and the long vowel mark from starting a line.
    std::vector<bool> breaks = boundaries(paragraph, UBRK_LINE, (language.empty() ? "root" : language) + "@lb=strict");
    for (std::size_t i = 1; i < breaks.size(); ++i) breaks[i] = breaks[i] && !strands_quote(paragraph, i);
    return breaks;
}

bool joins_neighbours(char32_t character) {
    // The last three hang their letters from one unbroken line.
    constexpr auto scripts =
        std::to_array<int>({USCRIPT_ARABIC, USCRIPT_DEVANAGARI, USCRIPT_BENGALI, USCRIPT_GURMUKHI});
    const int joining = property_of(character, UCHAR_JOINING_TYPE);
    return (joining != U_JT_NON_JOINING && joining != U_JT_TRANSPARENT) ||
           std::ranges::count(scripts, property_of(character, UCHAR_SCRIPT)) > 0;
}

bool covers_most_emoji(const std::function<bool(char32_t)>& has) {
    UErrorCode status = U_ZERO_ERROR;
    const USet* emoji = u_getBinaryPropertySet(UCHAR_EMOJI_PRESENTATION, &status);
    check_icu(status);
    const std::int32_t all = uset_size(emoji);
    std::int32_t covered = 0;
    for (std::int32_t i = 0; i < all; ++i) covered += has(static_cast<char32_t>(uset_charAt(emoji, i))) ? 1 : 0;
    return 2 * covered > all;
}

std::string language_tag(const std::string& typed) {
    if (typed.empty() || typed == "auto") return {};
    const std::string locale = from_locale(uloc_canonicalize, typed);
    const auto to_tag = [](const char* name, char* tag, std::int32_t capacity, UErrorCode* status) {
        return uloc_toLanguageTag(name, tag, capacity, 0, status);
    };
    if (locale.empty() || *uloc_getISO3Language(locale.c_str()) == '\0')
        throw Error{"language: '" + typed.substr(0, 40) + "' is not a language's tag, such as ja, ko, zh-CN or zh-TW"};
    return from_locale(to_tag, from_locale(uloc_getBaseName, locale));
}

std::string user_locale() {
    return uloc_getDefault();
}

std::string han_language(std::u32string_view text, const std::string& asked, const std::string& locale) {
    const auto uses = [&](UScriptCode script) {
        return std::ranges::any_of(text,
                                   [&](char32_t character) { return property_of(character, UCHAR_SCRIPT) == script; });
    };
    std::string shown;
    if (uses(USCRIPT_HIRAGANA) || uses(USCRIPT_KATAKANA))
        shown = "ja";
    else if (uses(USCRIPT_HANGUL))
        shown = "ko";
    else if (uses(USCRIPT_BOPOMOFO))
        shown = "zh-tw";
    else if (!uses(USCRIPT_HAN))
        return {};
    for (const std::string& language : {han_language_of(asked), shown, han_language_of(locale)}) {
        if (!language.empty()) return language;
    }
    return "zh-cn";
}

}  // namespace sandglyph::detail
