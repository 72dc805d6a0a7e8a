#include "installed_fonts.hpp"

#include "options/option_text.hpp"

#include <fontconfig/fontconfig.h>

#include <array>
#include <span>

namespace sandglyph::detail {
namespace {

using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
using FontList = std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)>;

/// Every installed font, the best match first. Fontconfig leaves none out, however poor a match it is.
FontList ranked_fonts(const std::string& family, int weight) {
    const Pattern pattern{FcPatternCreate(), FcPatternDestroy};
    // The family is added as a value, because FcNameParse gives colons and dashes a meaning.
    FcPatternAddString(pattern.get(), FC_FAMILY, reinterpret_cast<const FcChar8*>(family.c_str()));
    FcPatternAddInteger(pattern.get(), FC_WEIGHT, FcWeightFromOpenType(weight));
    FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
    FcDefaultSubstitute(pattern.get());
    FcResult result{};
    return {FcFontSort(nullptr, pattern.get(), FcFalse, nullptr, &result), FcFontSetDestroy};
}

std::span<FcPattern* const> fonts_in(const FontList& list) {
    return list ? std::span{list->fonts, static_cast<std::size_t>(list->nfont)} : std::span<FcPattern*>{};
}

bool is(const FcPattern* font, const char* property) {
    FcBool value = FcFalse;
    FcPatternGetBool(font, property, 0, &value);
    return value != FcFalse;
}

FontFile file_of(const FcPattern* font) {
    FontFile file;
    FcChar8* path = nullptr;
    if (FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch) file.path = reinterpret_cast<const char*>(path);
    FcPatternGetInteger(font, FC_INDEX, 0, &file.face);
    return file;
}

/// A name in lower case and without spaces, dashes or underscores, which people write in different ways.
std::string plain_name(std::string_view name) {
    std::string plain = lower_case(name);
    std::erase_if(plain, [](char letter) { return letter == ' ' || letter == '-' || letter == '_'; });
    return plain;
}

bool is_called(const FcPattern* font, const char* property, const std::string& plain) {
    FcChar8* name = nullptr;
    for (int i = 0; FcPatternGetString(font, property, i, &name) == FcResultMatch; ++i) {
        if (plain_name(reinterpret_cast<const char*>(name)) == plain) return true;
    }
    return false;
}

/// Whether a name is a font's family followed by its style. A variable font's styles have no full names of their own.
bool is_family_and_style(const FcPattern* font, const std::string& plain) {
    for (std::size_t split = 1; split < std::min<std::size_t>(plain.size(), 64); ++split) {
        if (is_called(font, FC_FAMILY, plain.substr(0, split)) && is_called(font, FC_STYLE, plain.substr(split)))
            return true;
    }
    return false;
}

}  // namespace

std::optional<FontFile> find_family(const std::string& name, int weight) {
    constexpr auto kinds = std::to_array<std::string_view>(
        {"sans", "sansserif", "serif", "mono", "monospace", "cursive", "fantasy", "systemui", "emoji"});
    const std::string plain = plain_name(name);
    const bool any_will_do = std::ranges::count(kinds, plain) > 0;
    const FontList fonts = ranked_fonts(name, weight);
    const auto usable = [](const FcPattern* font) { return is(font, FC_OUTLINE) || is(font, FC_COLOR); };
    for (const FcPattern* font : fonts_in(fonts)) {
        if (usable(font) && (any_will_do || is_called(font, FC_FAMILY, plain))) return file_of(font);
    }
    for (const FcPattern* font : fonts_in(fonts)) {
        const bool named = is_called(font, FC_FULLNAME, plain) || is_called(font, FC_POSTSCRIPT_NAME, plain) ||
                           is_family_and_style(font, plain);
        if (!usable(font) || !named) continue;
        FontFile file = file_of(font);
        if (int own = 0; FcPatternGetInteger(font, FC_WEIGHT, 0, &own) == FcResultMatch)
            file.weight = FcWeightToOpenType(own);
        return file;
    }
    return std::nullopt;
}

std::vector<FontFile> find_fonts_with(std::u32string_view characters, const std::string& family, int weight,
                                      bool in_colour) {
    std::vector<FontFile> files;
    const FontList fonts = ranked_fonts(family, weight);
    for (const FcPattern* font : fonts_in(fonts)) {
        FcCharSet* set = nullptr;
        if (is(font, FC_COLOR) != in_colour || !(in_colour || is(font, FC_OUTLINE))) continue;
        if (FcPatternGetCharSet(font, FC_CHARSET, 0, &set) != FcResultMatch) continue;
        const auto in_set = [&](char32_t character) { return FcCharSetHasChar(set, character) != FcFalse; };
        if (std::ranges::all_of(characters, in_set)) files.push_back(file_of(font));
    }
    return files;
}

std::string_view why_no_family() {
    return "is neither a file nor an installed family";
}

}  // namespace sandglyph::detail
