#pragma once

#include "base/maths.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <memory>
#include <string>

namespace sandglyph::detail {

/// A rectangle in ems, with y pointing down.
struct Box {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;

    [[nodiscard]] float width() const { return right - left; }
    [[nodiscard]] float height() const { return bottom - top; }
    [[nodiscard]] bool empty() const { return right <= left || bottom <= top; }
};

/// A font with outlines, unhinted, so that one layout serves every size.
class Font {
public:
    /// Opens a font file, or the bundled font if `path` is empty. Throws Error if it cannot.
    explicit Font(const std::string& path);

    [[nodiscard]] FT_Face face() const { return face_.get(); }
    [[nodiscard]] FT_Library library() const { return library_.get(); }

    /// A length from FreeType or a shaper, in ems.
    [[nodiscard]] static float to_ems(FT_Pos length) { return static_cast<float>(length) / (64 * pixels_per_em); }

    /// The glyph with its outline and advance, valid until the next call. Throws Error if it is damaged.
    [[nodiscard]] FT_GlyphSlot load(FT_UInt glyph) const;
    /// What the glyph covers, from its origin on the baseline.
    [[nodiscard]] Box ink(FT_UInt glyph) const;

private:
    static constexpr int pixels_per_em = 1024;

    std::string name_;
    std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library_{nullptr, FT_Done_FreeType};
    std::unique_ptr<FT_FaceRec_, decltype(&FT_Done_Face)> face_{nullptr, FT_Done_Face};
};

}  // namespace sandglyph::detail
