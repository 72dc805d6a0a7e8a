#include "font.hpp"

#include "base/blend.hpp"
#include "base/pixels.hpp"

#include <sandglyph/error.hpp>

#include FT_BBOX_H
#include FT_COLOR_H
#include FT_MULTIPLE_MASTERS_H
#include FT_OUTLINE_H
#include FT_TRUETYPE_TABLES_H

#include <filesystem>
#include <fstream>
#include <new>
#include <span>
#include <system_error>
#include <type_traits>
#include <vector>

namespace sandglyph::detail {

std::span<const unsigned char> bundled_font();  // compiled in from fonts/ by the build

namespace {

Array2D<Colour> pixels_of(const FT_GlyphSlotRec& slot) {
    const FT_Bitmap& bitmap = slot.bitmap;
    const Point corner{slot.bitmap_left, -slot.bitmap_top};
    Array2D<Colour> pixels{
        {corner.x, corner.y, corner.x + static_cast<int>(bitmap.width), corner.y + static_cast<int>(bitmap.rows)}};
    for_each_point(pixels.bounds(), [&](Point pixel) {
        const unsigned char* bgra =
            bitmap.buffer + std::ptrdiff_t{pixel.y - corner.y} * bitmap.pitch + std::ptrdiff_t{pixel.x - corner.x} * 4;
        pixels[pixel] = straightened({bgra[2], bgra[1], bgra[0], bgra[3]});
    });
    return pixels;
}

std::string name_for(const FontFile& file) {
    if (file.data) return "the font in memory";
    return file.path.empty() ? "the bundled font" : "font '" + file.path + "'";
}

/// Returns the bytes of a file if FreeType may be unable to open it, as on Windows, where it spells names in the
/// system's code page. Throws Error if the file cannot be read.
FontData checked_font_file(const std::string& utf8_path, const std::string& name) {
    std::filesystem::path path;
    std::uintmax_t size = 0;
    try {
        path = std::u8string{utf8_path.begin(), utf8_path.end()};
        size = file_size(path);
    } catch (const std::system_error& error) {
        throw Error{name + " cannot be read: " + error.code().message()};
    }
    if (size == 0) throw Error{name + " is an empty file"};
    if constexpr (std::is_same_v<std::filesystem::path::value_type, char>) return {};
    if (size > std::uintmax_t{1} << 30U) throw Error{name + " is past the limit of 1 GiB"};
    std::vector<char> bytes(static_cast<std::size_t>(size));
    if (!std::ifstream{path, std::ios::binary}.read(bytes.data(), std::ssize(bytes)))
        throw Error{name + " cannot be opened"};
    return {bytes.data(), bytes.size()};
}

}  // namespace

Font::Font(const FontFile& file, int weight) : name_{name_for(file)}, data_{file.data} {
    open(file);
    if (const auto* table = static_cast<const TT_OS2*>(FT_Get_Sfnt_Table(face(), FT_SFNT_OS2)))
        weight_ = table->usWeightClass;
    if (FT_HAS_MULTIPLE_MASTERS(face_)) set_weight_axis(file.weight > 0 ? file.weight : weight);
    choose_size();
    choose_charmap();
    colr_glyphs_ = ColrGlyphs{face()};
}

void Font::open(const FontFile& file) {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc{};
    library_.reset(library);

    if (!file.path.empty() && !data_) data_ = checked_font_file(file.path, name_);
    const std::span<const std::byte> bytes = data_ ? data_.bytes() : std::as_bytes(bundled_font());
    if (bytes.empty()) throw Error{name_ + " is empty"};
    const auto open_face = [&](int index) {
        FT_Face face = nullptr;
        const FT_Error error = file.path.empty() || data_
                                   ? FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                                                        static_cast<FT_Long>(bytes.size()), index, &face)
                                   : FT_New_Face(library, file.path.c_str(), index, &face);
        face_.reset(face);
        return error;
    };
    const FT_Error error = open_face(file.face);
    if (error == 0) return;
    if (error == FT_Err_Cannot_Open_Resource) throw Error{name_ + " cannot be opened"};
    if (file.path.ends_with(".woff2")) throw Error{name_ + " is damaged, or FreeType lacks Brotli: use a .ttf of it"};
    if (file.face == 0 || open_face(0) != 0) throw Error{name_ + " is not a font file, or is damaged"};
    throw Error{name_ + " has no face " + std::to_string(file.face) + ": its last is " +
                std::to_string(face_->num_faces - 1)};
}

void Font::choose_size() {
    // Glyphs in colour are painted at this size, and scaled from it.
    const FT_UInt size = in_colour() ? 512 : 1024;
    const std::span strikes{face_->available_sizes, static_cast<std::size_t>(face_->num_fixed_sizes)};
    if ((in_colour() || !FT_IS_SCALABLE(face_)) && !strikes.empty()) {
        const auto largest = std::ranges::max_element(strikes, {}, &FT_Bitmap_Size::y_ppem);
        FT_Select_Size(face(), static_cast<FT_Int>(largest - strikes.begin()));
    } else if (!FT_IS_SCALABLE(face_) || FT_Set_Pixel_Sizes(face(), 0, size) != 0) {
        throw Error{name_ + " has neither outlines nor bitmaps"};
    }
    pixels_per_em_ = std::max<float>(1, face_->size->metrics.y_ppem);
}

void Font::choose_charmap() {
    if (FT_Select_Charmap(face(), FT_ENCODING_UNICODE) == 0 || FT_Select_Charmap(face(), FT_ENCODING_MS_SYMBOL) == 0)
        return;
    if (face_->num_charmaps > 0) FT_Set_Charmap(face(), face_->charmaps[0]);
}

FT_UInt Font::glyph_of(char32_t character) const {
    const FT_Encoding encoding = face_->charmap != nullptr ? face_->charmap->encoding : FT_ENCODING_NONE;
    if (encoding == FT_ENCODING_UNICODE) return FT_Get_Char_Index(face(), character);
    // Older encodings agree with Unicode only on ASCII.
    if (encoding != FT_ENCODING_MS_SYMBOL) return character < 0x80 ? FT_Get_Char_Index(face(), character) : 0;
    // A font such as Wingdings keeps the picture for each byte at U+F000 plus that byte.
    const FT_UInt glyph = FT_Get_Char_Index(face(), character);
    return glyph == 0 && character <= 0xff ? FT_Get_Char_Index(face(), 0xf000 + character) : glyph;
}

void Font::set_weight_axis(int weight) {
    constexpr FT_Fixed one = 0x10000;
    FT_MM_Var* variations = nullptr;
    if (FT_Get_MM_Var(face(), &variations) != 0) return;
    std::vector<FT_Fixed> coordinates(variations->num_axis);
    FT_Get_Var_Design_Coordinates(face(), variations->num_axis, coordinates.data());
    for (std::size_t i = 0; i < coordinates.size(); ++i) {
        const FT_Var_Axis& axis = variations->axis[i];
        if (axis.tag != FT_MAKE_TAG('w', 'g', 'h', 't')) continue;
        // An FT_Fixed may have only 32 bits, and a font's own weight can be 65,535.
        coordinates[i] = std::max(axis.minimum, std::min(std::min(weight, 0x7fff) * one, axis.maximum));
        weight_ = static_cast<int>(coordinates[i] / one);
    }
    FT_Set_Var_Design_Coordinates(face(), variations->num_axis, coordinates.data());
    FT_Done_MM_Var(library(), variations);
}

void Font::synthesise_weight(int weight, float max) {
    constexpr int tolerance = 100;
    constexpr float ems_per_unit = 0.00014F;
    if (in_colour() || !FT_IS_SCALABLE(face_) || std::abs(weight - weight_) <= tolerance) return;
    // Outlines are thinned less than they are thickened, because thinning soon breaks hairlines.
    thickening_ = std::clamp(static_cast<float>(weight - weight_) * ems_per_unit, -max / 3, max);
    weight_ = weight;
}

void Font::set_text_colour(Colour colour) {
    text_colour_ = opaque(colour);
    FT_Palette_Set_Foreground_Color(face_.get(), {colour.b, colour.g, colour.r, 255});
}

FT_GlyphSlot Font::load(FT_UInt glyph) const {
    const FT_Int32 bitmaps = FT_IS_SCALABLE(face_) ? FT_LOAD_NO_BITMAP : FT_LOAD_COLOR;
    FT_GlyphSlot slot = face_->glyph;
    if (const FT_Error error = FT_Load_Glyph(face(), glyph, FT_LOAD_NO_HINTING | bitmaps); error != 0) {
        if (error == FT_Err_Unimplemented_Feature)
            throw Error{name_ + " needs a FreeType with PNG: use a font of outlines, such as a COLR one"};
        if (FT_IS_SCALABLE(face_))
            throw Error{name_ + " is damaged: glyph " + std::to_string(glyph) + " cannot be read"};
        // A font of bitmaps has no bitmap for a blank glyph.
        slot->outline = {};
    } else if (slot->format == FT_GLYPH_FORMAT_BITMAP && slot->bitmap.pixel_mode != FT_PIXEL_MODE_BGRA) {
        slot->outline = bitmap_outline_.trace(*slot);
    }
    if (thickening_ != 0) {
        const FT_Pos strength = round_to_int(thickening_ * 64 * pixels_per_em_);
        FT_Outline_Embolden(&slot->outline, strength);
        FT_Outline_Translate(&slot->outline, -strength / 2, -strength / 2);
    }
    return slot;
}

Array2D<Colour> Font::paint(FT_UInt glyph) const {
    if (auto painted = colr_glyphs_.paint(glyph, text_colour_)) return std::move(*painted);
    const bool coloured = FT_Load_Glyph(face(), glyph, FT_LOAD_NO_HINTING | FT_LOAD_COLOR | FT_LOAD_RENDER) == 0 &&
                          face_->glyph->bitmap.pixel_mode == FT_PIXEL_MODE_BGRA;
    return coloured ? pixels_of(*face_->glyph) : Array2D<Colour>{};
}

const ColourGlyph* Font::colours(FT_UInt glyph) const {
    if (!in_colour()) return nullptr;
    if (!colour_glyphs_.contains(glyph)) {
        const Array2D<Colour> pixels = paint(glyph);
        const Rect ink = visible_bounds(pixels, 0);
        const auto ems = [&](int length) { return static_cast<float>(length) / pixels_per_em_; };
        std::optional<ColourGlyph>& entry = colour_glyphs_[glyph];
        if (!ink.empty())
            entry = {cropped(pixels, ink), {ems(ink.left), ems(ink.top), ems(ink.right), ems(ink.bottom)}};
    }
    const std::optional<ColourGlyph>& painted = colour_glyphs_.at(glyph);
    return painted ? &*painted : nullptr;
}

Box Font::ink(FT_UInt glyph) const {
    if (const ColourGlyph* painted = colours(glyph)) return painted->box;
    FT_BBox box{};
    FT_Outline_Get_BBox(&load(glyph)->outline, &box);
    return {to_ems(box.xMin), -to_ems(box.yMax), to_ems(box.xMax), -to_ems(box.yMin)};
}

}  // namespace sandglyph::detail
