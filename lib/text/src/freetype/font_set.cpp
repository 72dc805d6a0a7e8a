#include "font_set.hpp"

#include "installed_fonts.hpp"
#include "options/option_table.hpp"
#include "paragraphs.hpp"

#include <sandglyph/error.hpp>

#include <array>
#include <cstdio>

namespace sandglyph::detail {
namespace {

bool has_all(const Font& font, std::u32string_view characters) {
    // The parts of a keycap or a flag may be blank, so a common emoji tells whether the font can be painted.
    constexpr char32_t grinning_face = U'\U0001f600';
    return std::ranges::all_of(characters, [&](char32_t character) { return font.has(character); }) &&
           (font.shows(characters[0]) || (characters.size() > 1 && font.shows(grinning_face)));
}

std::string describe(char32_t character) {
    std::array<char, sizeof "U+FFFFFFFF"> code{};
    std::snprintf(code.data(), code.size(), "U+%04X", static_cast<unsigned>(character));
    return "'" + to_utf8(character) + "' (" + code.data() + ")";
}

}  // namespace

FontSet::FontSet(const Options& options)
    : chosen_{find_chosen(options), options.weight.value_or(Font::heaviest)},
      text_colour_{options.top_colour},
      asked_language_{language_tag(options.language)},
      language_{asked_language_} {
    if (options.weight) chosen_.synthesise_weight(*options.weight, 0.07F);
    chosen_.set_text_colour(text_colour_);
}

FontFile FontSet::find_chosen(const Options& options) {
    named_ = options.font_data || names_a_file(options.font);
    if (options.font_data) return {.face = options.font_face, .data = options.font_data};
    if (options.font.empty()) return {};
    if (named_) return {options.font, options.font_face};
    if (const auto file = find_family(options.font, options.weight.value_or(Font::heaviest))) {
        family_ = options.font;
        named_ = !is_generic_family(family_);
        return *file;
    }
    warnings_.push_back("font '" + options.font +
                        "' is neither a file nor an installed family: using the bundled font");
    return {};
}

void FontSet::start_text(std::span<const std::u32string> paragraphs) {
    std::u32string text;
    for (const std::u32string& paragraph : paragraphs) text += paragraph + U'\n';
#ifndef SANDGLYPH_WITH_ICU
    // Only a dictionary can find the words of Thai, Lao, Burmese and Khmer.
    constexpr int longest_word = 24;
    const auto is_unspaced = [](char32_t c) { return is_in(c, {{0xe00, 0xeff}, {0x1000, 0x109f}, {0x1780, 0x17ff}}); };
    if (!std::ranges::search_n(text, longest_word + 1, true, {}, is_unspaced).empty())
        throw Error{"the text cannot be broken into words: put U+200B between them, or build with ICU"};
#endif
    std::string language = han_language(text, asked_language_, user_locale());
    if (language.empty()) language = asked_language_;
    const bool draws_emoji = named_ && suits_emoji_of(text);
    if (language != language_ || draws_emoji != chosen_draws_emoji_) found_.clear();
    language_ = std::move(language);
    chosen_draws_emoji_ = draws_emoji;
}

// Many text fonts have a few emoji, which would clash with the coloured ones beside them. A selector or a sequence asks
// for more than such a font has.
bool FontSet::suits_emoji_of(std::u32string_view text) const {
    const auto has = [&](char32_t character) { return chosen_.has(character); };
    const auto served = [&](const Cluster& cluster) {
        return cluster.presentation == Presentation::text || (cluster.length == 1 && has(text[cluster.start]));
    };
    return std::ranges::all_of(split_clusters(text), served) || covers_most_emoji(has);
}

const Font& FontSet::font_for(const std::u32string& characters, Presentation presentation) {
    if (const Font* font = search(characters, presentation)) return *font;
    for (const char32_t character : characters) {
        if (search({character}, presentation) != nullptr) continue;
        if (SANDGLYPH_FINDS_FONTS == 0 && needs_glyph(character))
            throw Error{"the font lacks " + describe(character) + ": give the path of a font that has it"};
        missing_.insert(character);
    }
    const Font* font = search({characters[0]}, presentation);
    return font != nullptr ? *font : chosen_;
}

float FontSet::block_height() {
    constexpr char32_t full_block = U'\u2588';
    const Font& font = font_for({full_block}, Presentation::text);
    return font.ink(font.glyph_of(full_block)).height();
}

const Font* FontSet::search(const std::u32string& characters, Presentation presentation) {
    if (const auto known = found_.find({characters, presentation}); known != found_.end()) return known->second;
    // The shaper composes and decomposes, to whichever spelling the font has.
    const std::vector<std::u32string> spellings = spellings_of(characters);
    const auto fallback = [&](bool in_colour) -> const Font* {
        for (const std::u32string& spelling : spellings) {
            if (const Font* font = fallback_for(spelling, in_colour)) return font;
        }
        return nullptr;
    };
    const bool own = std::ranges::any_of(spellings, [&](const auto& spelling) { return has_all(chosen_, spelling); });
    const bool emoji = presentation == Presentation::emoji;
    const Font* font = own && (!emoji || chosen_.in_colour() || chosen_draws_emoji_) ? &chosen_ : fallback(emoji);
    if (font == nullptr) font = own ? &chosen_ : fallback(!emoji);
    return found_[{characters, presentation}] = font;
}

const Font* FontSet::fallback_for(std::u32string_view characters, bool in_colour) {
    const auto serves = [&](const Font& font) { return font.in_colour() == in_colour && has_all(font, characters); };
    // The fallbacks in use are tried first, so that a script keeps to one font.
    std::vector<const Font*>& in_use = fallbacks_[language_];
    for (const Font* font : in_use) {
        if (serves(*font)) return font;
    }
    for (const FontFile& file : find_fonts_with(characters, {family_, chosen_.weight(), language_}, in_colour)) {
        const auto [entry, added] = opened_.try_emplace(file);
        std::optional<Font>& font = entry->second;
        try {
            if (added) {
                font.emplace(file, chosen_.weight()).synthesise_weight(chosen_.weight(), 0.022F);
                font->set_text_colour(text_colour_);
            }
            if (font && serves(*font)) return in_use.emplace_back(&*font);
        } catch (const Error&) {
            continue;  // A broken font that nobody asked for is no reason to fail.
        }
    }
    return nullptr;
}

std::vector<std::string> FontSet::warnings() const {
    constexpr std::size_t max_named = 12;
    std::string names;
    for (std::size_t count = 0; const char32_t character : missing_) {
        if (count++ < max_named) names += (names.empty() ? "" : ", ") + describe(character);
    }
    if (missing_.size() > max_named) names += " and " + std::to_string(missing_.size() - max_named) + " more";
    std::vector<std::string> warnings = warnings_;
    if (!names.empty()) warnings.push_back("no font has " + names);
    return warnings;
}

}  // namespace sandglyph::detail
