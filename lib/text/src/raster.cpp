#include "raster.hpp"

#include <sandglyph/error.hpp>

#include FT_OUTLINE_H

#include <algorithm>
#include <cmath>
#include <span>

namespace sandglyph::detail {
namespace {

void add_spans(int y, int count, const FT_Span* spans, void* target) {
    auto& pixels = *static_cast<Plane<Colour>*>(target);
    for (const FT_Span& span : std::span{spans, static_cast<std::size_t>(count)}) {
        for (Colour& pixel : pixels.row(y, span.x, span.x + span.len)) {
            pixel.a = static_cast<std::uint8_t>(std::min(255, pixel.a + span.coverage));
        }
    }
}

}  // namespace

void add_coverage(Plane<Colour>& pixels, const Font& font, const Layout& layout) {
    const Rect area = pixels.bounds();
    FT_Raster_Params params{};
    params.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP;
    params.gray_spans = add_spans;
    params.user = &pixels;
    params.clip_box = {area.left, area.top, area.right, area.bottom};

    constexpr float subpixels = 64;
    for (const Glyph& glyph : layout.glyphs) {
        FT_Outline& outline = font.load(glyph.index)->outline;
        for (FT_Vector& point : std::span{outline.points, static_cast<std::size_t>(outline.n_points)}) {
            const Vector ems{glyph.origin.x + Font::to_ems(point.x), glyph.origin.y - Font::to_ems(point.y)};
            point = {std::lround((layout.origin.x + ems.x * layout.em) * subpixels),
                     std::lround((layout.origin.y + ems.y * layout.em) * subpixels)};
        }
        if (FT_Outline_Render(font.library(), &outline, &params) != 0)
            throw Error{"the font has a glyph that cannot be drawn"};
    }
}

}  // namespace sandglyph::detail
