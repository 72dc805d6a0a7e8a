#include "layout.hpp"

#include "base/pixels.hpp"

#include <cmath>
#include <span>

namespace sandglyph::detail {
namespace {

void draw_in_colour(Array2D<Colour>& pixels, const ColourGlyph& glyph, Vec2 origin, float em) {
    const Rect area{round_to_int(origin.x + glyph.box.left * em), round_to_int(origin.y + glyph.box.top * em),
                    round_to_int(origin.x + glyph.box.right * em), round_to_int(origin.y + glyph.box.bottom * em)};
    if (!area.empty()) lay_over(pixels, resampled(glyph.pixels, area));
}

void draw_outline(Array2D<Colour>& pixels, const Font& font, FT_UInt glyph, Vec2 origin, float em) {
    constexpr float subpixels = 64;
    FT_Outline& outline = font.load(glyph)->outline;
    for (FT_Vector& point : std::span{outline.points, static_cast<std::size_t>(outline.n_points)}) {
        point = {std::lround((origin.x + font.to_ems(point.x) * em) * subpixels),
                 std::lround((origin.y - font.to_ems(point.y) * em) * subpixels)};
    }
    fill_outline(pixels, font.library(), outline);
}

}  // namespace

void draw_glyphs(Array2D<Colour>& pixels, const Layout& layout, Vec2 corner) {
    for (const Glyph& glyph : layout.glyphs) {
        const Vec2 origin = layout.origin_of(glyph, corner);
        if (const ColourGlyph* painted = glyph.font->colours(glyph.index)) {
            draw_in_colour(pixels, *painted, origin, layout.em);
        } else {
            draw_outline(pixels, *glyph.font, glyph.index, origin, layout.em);
        }
    }
}

}  // namespace sandglyph::detail
