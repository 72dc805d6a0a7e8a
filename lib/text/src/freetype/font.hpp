#pragma once

#include "base/array_2d.hpp"
#include "colr_glyph.hpp"
#include "ink_box.hpp"
#include "outlines.hpp"

#include <sandglyph/font_data.hpp>

#include <ft2build.h>
#include FT_FREETYPE_H

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <tuple>

namespace sandglyph::detail {

struct FontFile {
    std::string path{};  ///< empty for the bundled font
    int face = 0;
    int weight = 0;   ///< the weight of a variable font that was found by a style's name, or 0
    FontData data{};  ///< read in place of the path, if it is set

    friend bool operator<(const FontFile& a, const FontFile& b) {
        return std::tie(a.path, a.face, a.weight) < std::tie(b.path, b.face, b.weight);
    }
};

/// A glyph in its own colours.
struct ColourGlyph {
    Array2D<Colour> pixels;
    Box box;
};

/// One face, unhinted, so that one layout serves every size.
class Font {
public:
    static constexpr int heaviest = 900;

    /// Opens a font. A variable font comes as near to `weight` as it can. Throws Error if the file cannot be used.
    Font(const FontFile& file, int weight);

    /// Thickens or thins the outlines toward a weight that the font lacks, by at most `max` ems.
    void synthesise_weight(int weight, float max);

    /// Sets the colour of those layers of a colour font that take the text's colour.
    void set_text_colour(Colour colour);

    [[nodiscard]] FT_Face face() const { return face_.get(); }
    [[nodiscard]] FT_Library library() const { return library_.get(); }
    [[nodiscard]] int weight() const { return weight_; }
    /// How much wider `synthesise_weight` has made each stroke, in ems.
    [[nodiscard]] float thickening() const { return thickening_; }
    [[nodiscard]] bool in_colour() const { return FT_HAS_COLOR(face_); }
    /// The glyph of a character, or 0 if the font lacks it.
    [[nodiscard]] FT_UInt glyph_of(char32_t character) const;
    [[nodiscard]] bool has(char32_t character) const { return glyph_of(character) != 0; }
    /// Whether the font can draw a character that should have ink. FreeType cannot paint every kind of colour font, and
    /// finds the glyphs of such a font blank.
    [[nodiscard]] bool shows(char32_t character) const {
        return has(character) && !(in_colour() && character != U' ' && ink(glyph_of(character)).empty());
    }

    /// Converts a length from FreeType or a shaper to ems.
    [[nodiscard]] float to_ems(FT_Pos length) const { return static_cast<float>(length) / (64 * pixels_per_em_); }

    /// The glyph with its outline and advance, valid until the next call. Throws Error if it is damaged.
    [[nodiscard]] FT_GlyphSlot load(FT_UInt glyph) const;
    /// A glyph's picture in colour, or null if the glyph is only an outline.
    [[nodiscard]] const ColourGlyph* colours(FT_UInt glyph) const;
    /// What the glyph covers, from its origin on the baseline.
    [[nodiscard]] Box ink(FT_UInt glyph) const;

private:
    void open(const FontFile& file);
    void choose_size();
    void choose_charmap();
    void set_weight_axis(int weight);
    /// A glyph in colour with its origin at pixel (0, 0), or an empty picture if the glyph is only an outline.
    [[nodiscard]] Array2D<Colour> paint(FT_UInt glyph) const;

    std::string name_;
    FontData data_;  ///< FreeType reads from it for as long as the face is open
    std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library_{nullptr, FT_Done_FreeType};
    std::unique_ptr<FT_FaceRec_, decltype(&FT_Done_Face)> face_{nullptr, FT_Done_Face};
    float pixels_per_em_ = 1;
    int weight_ = 400;
    float thickening_ = 0;
    Colour text_colour_;
    ColrGlyphs colr_glyphs_;
    mutable BitmapOutline bitmap_outline_;
    mutable std::map<FT_UInt, std::optional<ColourGlyph>> colour_glyphs_;
};

}  // namespace sandglyph::detail
