#include "font.hpp"

#include "bundled_font.hpp"

#include <sandglyph/error.hpp>

#include FT_BBOX_H

#include <filesystem>
#include <new>

namespace sandglyph::detail {

Font::Font(const std::string& path) : name_{path.empty() ? "the bundled font" : "font '" + path + "'"} {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc{};
    library_.reset(library);

    FT_Face face = nullptr;
    FT_Error error = 0;
    if (path.empty()) {
        const auto bytes = bundled_font();
        error = FT_New_Memory_Face(library, bytes.data(), static_cast<FT_Long>(bytes.size()), 0, &face);
    } else {
        std::error_code cause;
        const auto size = std::filesystem::file_size(path, cause);
        if (cause) throw Error{name_ + " cannot be read: " + cause.message()};
        if (size == 0) throw Error{name_ + " is an empty file"};
        error = FT_New_Face(library, path.c_str(), 0, &face);
    }
    face_.reset(face);
    if (error == FT_Err_Cannot_Open_Resource) throw Error{name_ + " cannot be opened"};
    if (error != 0) throw Error{name_ + " is not a font file, or is damaged"};
    if (!FT_IS_SCALABLE(face) || FT_Set_Pixel_Sizes(face, 0, pixels_per_em) != 0) {
        throw Error{name_ + " has no outlines, only bitmaps"};
    }
}

FT_GlyphSlot Font::load(FT_UInt glyph) const {
    if (FT_Load_Glyph(face(), glyph, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0) {
        throw Error{name_ + " is damaged: glyph " + std::to_string(glyph) + " cannot be read"};
    }
    return face()->glyph;
}

Box Font::ink(FT_UInt glyph) const {
    FT_BBox box{};
    FT_Outline_Get_BBox(&load(glyph)->outline, &box);
    return {to_ems(box.xMin), -to_ems(box.yMax), to_ems(box.xMax), -to_ems(box.yMin)};
}

}  // namespace sandglyph::detail
