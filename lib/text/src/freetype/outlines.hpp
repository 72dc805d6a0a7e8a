#pragma once

#include "base/array_2d.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <type_traits>
#include <vector>

// From outlines to pixels, and back.
namespace sandglyph::detail {

/// Adds an outline's coverage to the alpha of `pixels`. Its points are in 64ths of a pixel, with y pointing down.
/// Throws Error if it cannot be drawn.
void fill_outline(Array2D<Colour>& pixels, FT_Library library, FT_Outline& outline);

/// Turns the glyphs of a bitmap font into outlines, so that their pixels stay square at any size.
class BitmapOutline {
public:
    /// The outline of the bitmap in a slot, with a rectangle for each run of pixels. It is valid until the next call.
    /// Throws Error if the bitmap has more runs than an outline can hold.
    [[nodiscard]] FT_Outline trace(const FT_GlyphSlotRec& slot);

private:
    void add_run(FT_Pos left, FT_Pos right, FT_Pos top);

    // The types of the tags and of the ends differ between versions of FreeType.
    std::vector<FT_Vector> points_;
    std::vector<std::remove_pointer_t<decltype(FT_Outline::tags)>> tags_;
    std::vector<std::remove_pointer_t<decltype(FT_Outline::contours)>> ends_;
};

}  // namespace sandglyph::detail
