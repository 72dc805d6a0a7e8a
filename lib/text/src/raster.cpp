#include "raster.hpp"

#include "logo/pixels.hpp"

#include <sandglyph/error.hpp>

#include FT_OUTLINE_H

#include <algorithm>
#include <cmath>
#include <span>

namespace sandglyph::detail {
namespace {

void add_spans(int y, int count, const FT_Span* spans, void* target) {
    auto& pixels = *static_cast<Array2D<Colour>*>(target);
    for (const FT_Span& span : std::span{spans, static_cast<std::size_t>(count)}) {
        for (Colour& pixel : pixels.row(y, span.x, span.x + span.len)) {
            pixel.a = static_cast<std::uint8_t>(std::min(255, pixel.a + span.coverage));
        }
    }
}

void draw_in_colour(Array2D<Colour>& pixels, const ColourGlyph& glyph, Vector origin, float em) {
    const Rect area{round_to_int(origin.x + glyph.box.left * em), round_to_int(origin.y + glyph.box.top * em),
                    round_to_int(origin.x + glyph.box.right * em), round_to_int(origin.y + glyph.box.bottom * em)};
    if (!area.empty()) lay_over(pixels, resampled(glyph.pixels, area));
}

void draw_outline(Array2D<Colour>& pixels, const Font& font, FT_UInt glyph, Vector origin, float em) {
    const Rect area = pixels.bounds();
    FT_Raster_Params params{};
    params.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP;
    params.gray_spans = add_spans;
    params.user = &pixels;
    params.clip_box = {area.left, area.top, area.right, area.bottom};

    constexpr float subpixels = 64;
    FT_Outline& outline = font.load(glyph)->outline;
    for (FT_Vector& point : std::span{outline.points, static_cast<std::size_t>(outline.n_points)}) {
        point = {std::lround((origin.x + font.to_ems(point.x) * em) * subpixels),
                 std::lround((origin.y - font.to_ems(point.y) * em) * subpixels)};
    }
    if (outline.n_points > 0 && FT_Outline_Render(font.library(), &outline, &params) != 0)
        throw Error{"the font has a glyph that cannot be drawn"};
}

}  // namespace

void draw_glyphs(Array2D<Colour>& pixels, const Layout& layout, Vector corner) {
    for (const Glyph& glyph : layout.glyphs) {
        const Vector origin = layout.origin_of(glyph, corner);
        if (const ColourGlyph* painted = glyph.font->colours(glyph.index)) {
            draw_in_colour(pixels, *painted, origin, layout.em);
        } else {
            draw_outline(pixels, *glyph.font, glyph.index, origin, layout.em);
        }
    }
}

}  // namespace sandglyph::detail
