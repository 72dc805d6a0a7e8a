#include "clusters.hpp"

#include <hb.h>

#include <array>

namespace sandglyph::detail {
namespace {

constexpr char32_t non_joiner = U'\u200c';
constexpr char32_t joiner = U'\u200d';
constexpr char32_t as_text = U'\ufe0e';
constexpr char32_t as_emoji = U'\ufe0f';
constexpr char32_t keycap = U'\u20e3';

bool within(char32_t character, char32_t first, char32_t last) {
    return character >= first && character <= last;
}

hb_unicode_general_category_t category_of(char32_t character) {
    return hb_unicode_general_category(hb_unicode_funcs_get_default(), character);
}

bool is_flag_letter(char32_t character) {
    return within(character, 0x1f1e6, 0x1f1ff);
}

bool is_skin_tone(char32_t character) {
    return within(character, 0x1f3fb, 0x1f3ff);
}

bool extends_cluster(char32_t character) {
    const auto category = category_of(character);
    const bool mark = category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
                      category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
                      category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK;
    const bool flag_tag = within(character, 0xe0020, 0xe007f);
    const bool hangul_vowel_or_final = within(character, 0x1160, 0x11ff);
    return mark || flag_tag || hangul_vowel_or_final || is_skin_tone(character) || character == joiner ||
           character == non_joiner;
}

bool needs_glyph(char32_t character) {
    const auto category = category_of(character);
    const bool selector = within(character, 0xfe00, 0xfe0f) || within(character, 0xe0100, 0xe01ef);
    return !selector && category != HB_UNICODE_GENERAL_CATEGORY_FORMAT &&
           category != HB_UNICODE_GENERAL_CATEGORY_SPACE_SEPARATOR;
}

Presentation presentation_of(std::u32string_view cluster) {
    const auto has = [&](char32_t character) { return cluster.find(character) != std::u32string_view::npos; };
    if (has(as_text)) return Presentation::text;
    if (has(as_emoji) || has(keycap) || within(cluster[0], 0x1f000, 0x1faff) ||
        std::ranges::any_of(cluster, is_skin_tone))
        return Presentation::emoji;
    return within(cluster[0], 0x2190, 0x2bff) ? Presentation::symbol : Presentation::text;
}

}  // namespace

std::vector<Cluster> split_clusters(std::u32string_view line) {
    std::vector<Cluster> clusters;
    for (std::size_t i = 0; i < line.size(); ++i) {
        const bool ends_flag =
            i > 0 && clusters.back().length == 1 && is_flag_letter(line[i - 1]) && is_flag_letter(line[i]);
        const bool joined = i > 0 && line[i - 1] == joiner && presentation_of(line.substr(i, 1)) != Presentation::text;
        if (i == 0 || !(extends_cluster(line[i]) || ends_flag || joined)) clusters.push_back({.start = i});
        ++clusters.back().length;
        if (needs_glyph(line[i])) clusters.back().visible += line[i];
    }
    for (Cluster& cluster : clusters)
        cluster.presentation = presentation_of(line.substr(cluster.start, cluster.length));
    return clusters;
}

bool joins_neighbours(char32_t character) {
    constexpr std::array scripts{HB_SCRIPT_ARABIC,  HB_SCRIPT_SYRIAC,     HB_SCRIPT_NKO,     HB_SCRIPT_MONGOLIAN,
                                 HB_SCRIPT_MANDAIC, HB_SCRIPT_DEVANAGARI, HB_SCRIPT_BENGALI, HB_SCRIPT_GURMUKHI};
    constexpr char32_t tatweel = U'\u0640';
    return character == tatweel ||
           std::ranges::count(scripts, hb_unicode_script(hb_unicode_funcs_get_default(), character)) > 0;
}

}  // namespace sandglyph::detail
