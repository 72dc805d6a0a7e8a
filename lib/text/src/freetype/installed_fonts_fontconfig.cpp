#include "installed_fonts.hpp"

#include <fontconfig/fontconfig.h>
#ifdef SANDGLYPH_WITH_HARFBUZZ
#include <hb-ot.h>
#endif

#include <array>
#include <map>
#include <span>

namespace sandglyph::detail {
namespace {

using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
using FontList = std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)>;

constexpr auto generic_families =
    std::to_array({"sans-serif", "serif", "monospace", "cursive", "fantasy", "system-ui", "emoji", "sans", "mono"});

const FcChar8* fc_text(const std::string& text) {
    return reinterpret_cast<const FcChar8*>(text.c_str());
}

/// Every installed font, the best match first. Fontconfig leaves none out, however poor a match it is.
FontList ranked_fonts(const FontStyle& style) {
    const Pattern pattern{FcPatternCreate(), FcPatternDestroy};
    // The family is added as a value, because FcNameParse gives colons and dashes a meaning.
    FcPatternAddString(pattern.get(), FC_FAMILY, fc_text(style.family));
    FcPatternAddInteger(pattern.get(), FC_WEIGHT, FcWeightFromOpenType(style.weight));
    if (!style.language.empty()) FcPatternAddString(pattern.get(), FC_LANG, fc_text(style.language));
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

/// The families that Fontconfig's rules put after a name. It ends every list with the stand-ins for a generic family,
/// so the generic families are asked for first, and draw their stand-ins to the front.
std::vector<std::string> families_after(const std::string& name) {
    const std::string divider = "sandglyph-divider";
    const Pattern pattern{FcPatternCreate(), FcPatternDestroy};
    for (const char* family : generic_families) FcPatternAddString(pattern.get(), FC_FAMILY, fc_text(family));
    FcPatternAddString(pattern.get(), FC_FAMILY, fc_text(divider));
    FcPatternAddString(pattern.get(), FC_FAMILY, fc_text(name));
    FcConfigSubstitute(nullptr, pattern.get(), FcMatchPattern);
    std::vector<std::string> families;
    FcChar8* family = nullptr;
    for (int i = 0; FcPatternGetString(pattern.get(), FC_FAMILY, i, &family) == FcResultMatch; ++i) {
        families.emplace_back(reinterpret_cast<const char*>(family));
        if (families.back() == divider) families.clear();
    }
    return families;
}

/// The families that may stand in for this one in particular, the best first.
std::vector<std::string> aliases_of(const std::string& name) {
    const std::vector<std::string> for_any_name = families_after("sandglyph-unknown");
    std::vector<std::string> aliases = families_after(name);
    std::erase_if(aliases, [&](const std::string& alias) { return std::ranges::count(for_any_name, alias) > 0; });
    return aliases;
}

bool covers_language(const FcPattern* font, const std::string& language) {
    FcLangSet* languages = nullptr;
    return FcPatternGetLangSet(font, FC_LANG, 0, &languages) == FcResultMatch &&
           FcLangSetHasLang(languages, fc_text(language)) == FcLangEqual;
}

/// Whether a font's OpenType tables have forms of Chinese characters for a language.
bool has_han_forms([[maybe_unused]] const FontFile& file, [[maybe_unused]] const std::string& language) {
#ifdef SANDGLYPH_WITH_HARFBUZZ
    const std::unique_ptr<hb_blob_t, decltype(&hb_blob_destroy)> blob{hb_blob_create_from_file(file.path.c_str()),
                                                                      hb_blob_destroy};
    const std::unique_ptr<hb_face_t, decltype(&hb_face_destroy)> face{
        hb_face_create(blob.get(), static_cast<unsigned>(file.face) & 0xffffU), hb_face_destroy};
    hb_tag_t tag = 0;
    unsigned tags = 1;
    hb_ot_tags_from_script_and_language(HB_SCRIPT_HAN, hb_language_from_string(language.c_str(), -1), nullptr, nullptr,
                                        &tags, &tag);
    unsigned script = 0;
    unsigned system = 0;
    return hb_ot_layout_table_find_script(face.get(), HB_OT_TAG_GSUB, HB_TAG('h', 'a', 'n', 'i'), &script) != 0 &&
           hb_ot_layout_script_select_language(face.get(), HB_OT_TAG_GSUB, script, tags, &tag, &system) != 0;
#else
    return false;
#endif
}

/// A Chinese font often covers Japanese and Korean too, and Fontconfig then takes it for one of theirs.
bool is_made_for(const FcPattern* font, const std::string& language) {
    if (!covers_language(font, language)) return false;
    const bool foreign = language != "zh-cn" && covers_language(font, "zh-cn");
    return !foreign || has_han_forms(file_of(font), language);
}

}  // namespace

bool is_generic_family(const std::string& name) {
    return std::ranges::count(generic_families, plain_name(name), plain_name) > 0;
}

std::optional<FontFile> find_family(const std::string& name, int weight) {
    const std::string plain = plain_name(name);
    const bool any_will_do = is_generic_family(name);
    const FontList fonts = ranked_fonts({name, weight});
    for (const FcPattern* font : fonts_in(fonts)) {
        if (any_will_do ? is(font, FC_OUTLINE) || is(font, FC_COLOR) : is_called(font, FC_FAMILY, plain))
            return file_of(font);
    }
    for (const FcPattern* font : fonts_in(fonts)) {
        const bool named = is_called(font, FC_FULLNAME, plain) || is_called(font, FC_POSTSCRIPT_NAME, plain) ||
                           is_family_and_style(font, plain);
        if (!named) continue;
        FontFile file = file_of(font);
        if (int own = 0; FcPatternGetInteger(font, FC_WEIGHT, 0, &own) == FcResultMatch)
            file.weight = FcWeightToOpenType(own);
        return file;
    }
    for (const std::string& alias : aliases_of(name)) {
        for (const FcPattern* font : fonts_in(fonts)) {
            if (is_called(font, FC_FAMILY, plain_name(alias))) return file_of(font);
        }
    }
    return std::nullopt;
}

std::vector<FontFile> find_fonts_with(std::u32string_view characters, const FontStyle& style, bool in_colour) {
    std::vector<FontFile> files;
    std::vector<FontFile> others;
    const FontList fonts = ranked_fonts(style);
    for (const FcPattern* font : fonts_in(fonts)) {
        FcCharSet* set = nullptr;
        // A font such as Wingdings has pictures where the letters should be.
        if (is(font, FC_COLOR) != in_colour || !(in_colour || is(font, FC_OUTLINE)) || is(font, FC_SYMBOL)) continue;
        if (FcPatternGetCharSet(font, FC_CHARSET, 0, &set) != FcResultMatch) continue;
        const auto in_set = [&](char32_t character) { return FcCharSetHasChar(set, character) != FcFalse; };
        if (!std::ranges::all_of(characters, in_set)) continue;
        (style.language.empty() || is_made_for(font, style.language) ? files : others).push_back(file_of(font));
    }
    files.insert(files.end(), others.begin(), others.end());
    return files;
}

std::vector<std::string> installed_families() {
    std::map<std::string, std::string> families;
    const FontList fonts = ranked_fonts({"sans-serif", 400});
    for (const FcPattern* font : fonts_in(fonts)) {
        FcChar8* name = nullptr;
        if (!is(font, FC_SCALABLE) || FcPatternGetString(font, FC_FAMILY, 0, &name) != FcResultMatch) continue;
        const std::string family = reinterpret_cast<const char*>(name);
        families.emplace(lower_case(family), family);
    }
    std::vector<std::string> names;
    names.reserve(families.size());
    for (const auto& [key, family] : families) names.push_back(family);
    return names;
}

}  // namespace sandglyph::detail
