#include "installed_fonts.hpp"

#include <dwrite.h>
#include <wrl/client.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <utility>

// DirectWrite only finds the files. FreeType reads and draws them, as on other systems.
namespace sandglyph::detail {
namespace {

using Microsoft::WRL::ComPtr;
using Families = std::vector<std::string>;

/// Windows' own families for each kind of font, the best first.
const std::map<std::string, Families> generic_families{
    {"sansserif", {"segoeui", "arial", "tahoma"}},
    {"sans", {"segoeui", "arial", "tahoma"}},
    {"systemui", {"segoeui", "tahoma"}},
    {"serif", {"georgia", "timesnewroman"}},
    {"monospace", {"consolas", "couriernew"}},
    {"mono", {"consolas", "couriernew"}},
    {"cursive", {"segoescript", "comicsansms"}},
    {"fantasy", {"impact"}},
    {"emoji", {"segoeuiemoji"}},
};

/// Those for each language's forms of Chinese characters, and then those that Windows itself falls back on.
const std::map<std::string, Families> fallback_families{
    {"ja", {"yugothicui", "yugothic", "meiryo", "msgothic"}},
    {"ko", {"malgungothic"}},
    {"zh-cn", {"microsoftyahei", "simsun"}},
    {"zh-tw", {"microsoftjhenghei"}},
    {"zh-hk", {"microsoftjhenghei"}},
    {"", {"segoeui", "nirmalaui", "leelawadeeui", "ebrima", "gadugi", "segoeuiemoji", "segoeuisymbol"}},
};

std::string as_utf8(const std::wstring& text) {
    const std::u8string converted = std::filesystem::path{text}.u8string();
    return {converted.begin(), converted.end()};
}

/// Lists a name in every language that it has, with the English first.
std::vector<std::string> spellings_in(IDWriteLocalizedStrings* strings) {
    std::vector<std::string> names;
    if (strings == nullptr) return names;
    for (UINT32 i = 0; i < strings->GetCount(); ++i) {
        UINT32 length = 0;
        strings->GetStringLength(i, &length);
        std::wstring name(length, L'\0');
        strings->GetString(i, name.data(), length + 1);
        names.push_back(as_utf8(name));
    }
    UINT32 english = 0;
    BOOL has_english = FALSE;
    strings->FindLocaleName(L"en-us", &english, &has_english);
    if (has_english != FALSE) std::swap(names.front(), names.at(english));
    return names;
}

struct InstalledFamily {
    ComPtr<IDWriteFontFamily> fonts;
    std::vector<std::string> names;

    [[nodiscard]] bool is_called(const std::string& plain) const {
        return std::ranges::count(names, plain, plain_name) > 0;
    }

    /// DirectWrite prefers a bold that it would fake to a real font, but the file that it names is the nearest.
    [[nodiscard]] ComPtr<IDWriteFont> nearest(int weight) const {
        ComPtr<IDWriteFont> font;
        fonts->GetFirstMatchingFont(static_cast<DWRITE_FONT_WEIGHT>(std::clamp(weight, 1, 999)),
                                    DWRITE_FONT_STRETCH_NORMAL, DWRITE_FONT_STYLE_NORMAL, &font);
        return font;
    }

    /// A family's weights may differ in their scripts: Segoe UI Black lacks the Arabic and Hebrew of its bold.
    [[nodiscard]] ComPtr<IDWriteFont> nearest_with(std::u32string_view characters, int weight) const {
        for (const int tried : {weight, std::clamp(weight, 400, 700), 400}) {
            ComPtr<IDWriteFont> font = nearest(tried);
            const auto has = [&](char32_t character) {
                BOOL exists = FALSE;
                return SUCCEEDED(font->HasCharacter(character, &exists)) && exists != FALSE;
            };
            // A font such as Wingdings has pictures where the letters should be.
            if (font != nullptr && font->IsSymbolFont() == FALSE && std::ranges::all_of(characters, has)) return font;
        }
        return nullptr;
    }
};

/// Lists the families, with those that are preferred first, and the rest in the order of the alphabet.
std::vector<InstalledFamily> ranked_families(const Families& preferred) {
    ComPtr<IDWriteFactory> factory;
    ComPtr<IDWriteFontCollection> collection;
    if (FAILED(DWriteCreateFactory(DWRITE_FACTORY_TYPE_SHARED, __uuidof(IDWriteFactory),
                                   reinterpret_cast<IUnknown**>(factory.GetAddressOf()))) ||
        FAILED(factory->GetSystemFontCollection(&collection, FALSE)))
        return {};
    std::map<std::pair<std::ptrdiff_t, std::string>, InstalledFamily> by_rank;
    for (UINT32 i = 0; i < collection->GetFontFamilyCount(); ++i) {
        InstalledFamily family;
        ComPtr<IDWriteLocalizedStrings> names;
        if (FAILED(collection->GetFontFamily(i, &family.fonts)) || FAILED(family.fonts->GetFamilyNames(&names)))
            continue;
        family.names = spellings_in(names.Get());
        if (family.names.empty()) continue;
        const auto rank = std::ranges::find_if(preferred, [&](const auto& name) { return family.is_called(name); });
        by_rank.try_emplace({rank - preferred.begin(), lower_case(family.names.front())}, family);
    }
    std::vector<InstalledFamily> families;
    families.reserve(by_rank.size());
    for (auto& [rank, family] : by_rank) families.push_back(std::move(family));
    return families;
}

ComPtr<IDWriteFontFace> face_of(const ComPtr<IDWriteFont>& font) {
    ComPtr<IDWriteFontFace> face;
    if (font != nullptr) font->CreateFontFace(&face);
    return face;
}

/// Returns nothing for a font that is not in a file on this machine.
std::optional<FontFile> file_of(const ComPtr<IDWriteFontFace>& face) {
    UINT32 count = 1;
    ComPtr<IDWriteFontFile> file;
    ComPtr<IDWriteFontFileLoader> loader;
    ComPtr<IDWriteLocalFontFileLoader> local;
    const void* key = nullptr;
    UINT32 key_size = 0;
    UINT32 length = 0;
    if (face == nullptr || FAILED(face->GetFiles(&count, &file)) || FAILED(file->GetReferenceKey(&key, &key_size)) ||
        FAILED(file->GetLoader(&loader)) || FAILED(loader.As(&local)) ||
        FAILED(local->GetFilePathLengthFromKey(key, key_size, &length)))
        return std::nullopt;
    std::wstring path(length, L'\0');
    local->GetFilePathFromKey(key, key_size, path.data(), length + 1);
    return FontFile{as_utf8(path), static_cast<int>(face->GetIndex())};
}

bool has_colours(IDWriteFontFace& face) {
    constexpr std::array tables{DWRITE_MAKE_OPENTYPE_TAG('C', 'O', 'L', 'R'),
                                DWRITE_MAKE_OPENTYPE_TAG('C', 'B', 'D', 'T'),
                                DWRITE_MAKE_OPENTYPE_TAG('s', 'b', 'i', 'x')};
    return std::ranges::any_of(tables, [&](UINT32 tag) {
        const void* table = nullptr;
        UINT32 size = 0;
        void* context = nullptr;
        BOOL exists = FALSE;
        if (SUCCEEDED(face.TryGetFontTable(tag, &table, &size, &context, &exists)) && exists != FALSE)
            face.ReleaseFontTable(context);
        return exists != FALSE;
    });
}

/// Whether a name is a font's full name or its PostScript name, or its family followed by its style.
bool is_font_called(IDWriteFont& font, const InstalledFamily& family, const std::string& plain) {
    ComPtr<IDWriteLocalizedStrings> styles;
    font.GetFaceNames(&styles);
    for (const std::string& style : spellings_in(styles.Get())) {
        if (plain_name(family.names.front() + style) == plain) return true;
    }
    for (const auto kind : {DWRITE_INFORMATIONAL_STRING_FULL_NAME, DWRITE_INFORMATIONAL_STRING_POSTSCRIPT_NAME}) {
        ComPtr<IDWriteLocalizedStrings> names;
        BOOL exists = FALSE;
        font.GetInformationalStrings(kind, &names, &exists);
        if (std::ranges::count(spellings_in(names.Get()), plain, plain_name) > 0) return true;
    }
    return false;
}

}  // namespace

bool is_generic_family(const std::string& name) {
    return generic_families.contains(plain_name(name));
}

std::optional<FontFile> find_family(const std::string& name, int weight) {
    const std::string plain = plain_name(name);
    const bool any_will_do = is_generic_family(name);
    const std::vector<InstalledFamily> families =
        ranked_families(any_will_do ? generic_families.at(plain) : Families{plain});
    if (families.empty()) return std::nullopt;
    if (any_will_do || families.front().is_called(plain)) return file_of(face_of(families.front().nearest(weight)));
    for (const InstalledFamily& family : families) {
        for (UINT32 i = 0; i < family.fonts->GetFontCount(); ++i) {
            ComPtr<IDWriteFont> font;
            if (FAILED(family.fonts->GetFont(i, &font)) || font->GetSimulations() != DWRITE_FONT_SIMULATIONS_NONE ||
                !is_font_called(*font.Get(), family, plain))
                continue;
            std::optional<FontFile> file = file_of(face_of(font));
            if (file) file->weight = font->GetWeight();
            return file;
        }
    }
    return std::nullopt;
}

std::vector<FontFile> find_fonts_with(std::u32string_view characters, const FontStyle& style, bool in_colour) {
    Families preferred;
    if (!style.language.empty() && fallback_families.contains(style.language))
        preferred = fallback_families.at(style.language);
    preferred.push_back(plain_name(style.family));
    preferred.insert(preferred.end(), fallback_families.at("").begin(), fallback_families.at("").end());
    std::vector<FontFile> files;
    for (const InstalledFamily& family : ranked_families(preferred)) {
        const ComPtr<IDWriteFontFace> face = face_of(family.nearest_with(characters, style.weight));
        if (const auto file = file_of(face); file && has_colours(*face.Get()) == in_colour) files.push_back(*file);
    }
    return files;
}

std::vector<std::string> installed_families() {
    std::vector<std::string> names;
    for (const InstalledFamily& family : ranked_families({})) names.push_back(family.names.front());
    return names;
}

}  // namespace sandglyph::detail
