#include "font_set.hpp"

#include "installed_fonts.hpp"
#include "options/font_name.hpp"
#include "paragraphs.hpp"

#include <sandglyph/error.hpp>

#include <array>
#include <cstdio>

namespace sandglyph::detail {
namespace {

bool has_all(const Font& font, std::u32string_view characters) {
    return std::ranges::all_of(characters, [&](char32_t character) { return font.has(character); }) &&
           font.shows(characters[0]);
}

std::string describe(char32_t character) {
    std::array<char, sizeof "U+FFFFFFFF"> code{};
    std::snprintf(code.data(), code.size(), "U+%04X", static_cast<unsigned>(character));
    return "'" + to_utf8(character) + "' (" + code.data() + ")";
}

}  // namespace

FontSet::FontSet(const Options& options) : chosen_{find_chosen(options), options.weight.value_or(Font::heaviest)} {
    if (options.weight) chosen_.synthesise_weight(*options.weight, 0.07F);
    chosen_.set_text_colour(options.top_colour);
    if (FT_Select_Charmap(chosen_.face(), FT_ENCODING_UNICODE) != 0)
        warnings_.push_back("font '" + options.font + "' has only symbols of its own, and no Unicode characters");
}

FontFile FontSet::find_chosen(const Options& options) {
    if (options.font.empty()) return {};
    if (names_a_file(options.font)) return {options.font, options.font_face};
    if (const auto file = find_family(options.font, options.weight.value_or(Font::heaviest))) {
        family_ = options.font;
        return *file;
    }
    warnings_.push_back("font '" + options.font + "' " + std::string{why_no_family()} + ": using the bundled font");
    return {};
}

const Font& FontSet::font_for(const std::u32string& characters, Presentation presentation) {
    const auto known_missing = [&](char32_t character) { return missing_.contains(character); };
    const Font* font = std::ranges::any_of(characters, known_missing) ? nullptr : search(characters, presentation);
    if (font != nullptr) return *font;
    if (characters.size() > 1 && !known_missing(characters[0])) font = search(characters.substr(0, 1), presentation);
    if (font == nullptr) font = &chosen_;
    for (const char32_t character : characters) {
        if (characters.size() == 1 || (!font->has(character) && search({&character, 1}, presentation) == nullptr))
            missing_.insert(character);
    }
    return *font;
}

const Font* FontSet::search(std::u32string_view characters, Presentation presentation) {
    const Font* own = has_all(chosen_, characters) ? &chosen_ : nullptr;
    if (own != nullptr && (presentation != Presentation::emoji || own->in_colour())) return own;
    const bool colour_first = presentation != Presentation::text;
    if (const Font* font = fallback_for(characters, colour_first)) return font;
    return own != nullptr ? own : fallback_for(characters, !colour_first);
}

const Font* FontSet::fallback_for(std::u32string_view characters, bool in_colour) {
    const auto serves = [&](const Font& font) { return font.in_colour() == in_colour && has_all(font, characters); };
    // The fallbacks in use are tried first, so that a script keeps to one font.
    for (const Font* font : fallbacks_) {
        if (serves(*font)) return font;
    }
    for (const FontFile& file : find_fonts_with(characters, family_, chosen_.weight(), in_colour)) {
        const auto [entry, added] = opened_.try_emplace(file);
        std::optional<Font>& font = entry->second;
        try {
            if (added) font.emplace(file, chosen_.weight()).synthesise_weight(chosen_.weight(), 0.022F);
        } catch (const Error&) {
            continue;  // A broken font that nobody asked for is no reason to fail.
        }
        if (font && serves(*font)) return fallbacks_.emplace_back(&*font);
    }
    return nullptr;
}

std::vector<std::string> FontSet::warnings() const {
    constexpr std::size_t most_named = 12;
    std::string names;
    for (std::size_t count = 0; const char32_t character : missing_) {
        if (count++ < most_named) names += (names.empty() ? "" : ", ") + describe(character);
    }
    if (missing_.size() > most_named) names += " and " + std::to_string(missing_.size() - most_named) + " more";
    std::vector<std::string> warnings = warnings_;
    if (!names.empty()) warnings.push_back("no font has " + names);
    return warnings;
}

}  // namespace sandglyph::detail
