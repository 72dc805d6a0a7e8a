#include "outlines.hpp"

#include <sandglyph/error.hpp>

#include FT_BITMAP_H
#include FT_OUTLINE_H

#include <functional>
#include <memory>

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

}  // namespace

void fill_outline(Array2D<Colour>& pixels, FT_Library library, FT_Outline& outline) {
    const Rect area = pixels.bounds();
    FT_Raster_Params params{};
    params.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP;
    params.gray_spans = add_spans;
    params.user = &pixels;
    params.clip_box = {area.left, area.top, area.right, area.bottom};
    if (outline.n_points > 0 && FT_Outline_Render(library, &outline, &params) != 0)
        throw Error{"the font has a glyph that cannot be drawn"};
}

FT_Outline BitmapOutline::trace(const FT_GlyphSlotRec& slot) {
    points_.clear();
    ends_.clear();
    FT_Bitmap levels{};
    const std::unique_ptr<FT_Bitmap, std::function<void(FT_Bitmap*)>> owner{
        &levels, [&](FT_Bitmap* bitmap) { FT_Bitmap_Done(slot.library, bitmap); }};
    if (FT_Bitmap_Convert(slot.library, &slot.bitmap, &levels, 1) != 0)
        throw Error{"the font has a bitmap that cannot be read"};

    const auto width = static_cast<int>(levels.width);
    for (int y = 0; y < static_cast<int>(levels.rows); ++y) {
        const unsigned char* row = levels.buffer + std::ptrdiff_t{y} * levels.pitch;
        for (int start = 0, x = 0; x <= width; ++x) {
            if (x < width && 2 * row[x] >= levels.num_grays) continue;
            if (x > start) add_run(slot.bitmap_left + start, slot.bitmap_left + x, slot.bitmap_top - y);
            start = x + 1;
        }
    }
    tags_.assign(points_.size(), FT_CURVE_TAG_ON);
    FT_Outline outline{};
    outline.n_contours = static_cast<decltype(outline.n_contours)>(ends_.size());
    outline.n_points = static_cast<decltype(outline.n_points)>(points_.size());
    outline.points = points_.data();
    outline.tags = tags_.data();
    outline.contours = ends_.data();
    return outline;
}

void BitmapOutline::add_run(FT_Pos left, FT_Pos right, FT_Pos top) {
    constexpr FT_Pos pixel = 64;
    if (points_.size() + 4 > FT_OUTLINE_POINTS_MAX) throw Error{"the font has a bitmap that is too intricate"};
    points_.insert(points_.end(), {{left * pixel, top * pixel},
                                   {right * pixel, top * pixel},
                                   {right * pixel, (top - 1) * pixel},
                                   {left * pixel, (top - 1) * pixel}});
    ends_.push_back(static_cast<decltype(ends_)::value_type>(points_.size() - 1));
}

}  // namespace sandglyph::detail
