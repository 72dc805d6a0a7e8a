#include "colr_glyph.hpp"

#include "base/blend.hpp"
#include "base/pixels.hpp"
#include "colr_fill.hpp"
#include "outlines.hpp"

#include <sandglyph/error.hpp>

#include FT_OUTLINE_H
#include FT_TRUETYPE_TABLES_H
#include FT_TRUETYPE_TAGS_H

#include <cmath>
#include <numbers>
#include <utility>

namespace sandglyph::detail {
namespace {

using Layer = Array2D<Colour>;

/// The lists that the table's header points to, by the position of their offsets.
enum class ColrList { base_glyphs = 14, layers = 18, clips = 22 };

std::optional<TableReader> list_in(TableReader table, ColrList list) {
    table.skip(static_cast<std::size_t>(list));
    return table.at_null_offset() ? std::nullopt : std::optional{table.follow(4)};
}

std::optional<Paint> root_paint(TableReader table, FT_UInt glyph) {
    std::optional<TableReader> list = list_in(table, ColrList::base_glyphs);
    // There is at most one record for each glyph, and glyphs are numbered in 16 bits.
    for (std::uint32_t left = list ? std::min(list->number(4), 0x10000U) : 0; left > 0; --left) {
        if (list->number(2) == glyph) return Paint{list->follow(4)};
        list->skip(4);
    }
    return std::nullopt;
}

/// The pixels that a glyph may cover: its clip box, within a few ems of its origin.
Rect paintable_area(TableReader table, FT_UInt glyph, const Affine& to_pixels, int em) {
    const Rect max{-em, -2 * em, 4 * em, em};
    std::optional<TableReader> list = list_in(table, ColrList::clips);
    if (!list) return max;
    list->skip(1);
    for (std::uint32_t left = list->number(4); left > 0; --left) {
        const std::uint32_t first = list->number(2);
        const std::uint32_t last = list->number(2);
        TableReader box = list->follow(3);
        if (glyph < first || glyph > last) continue;
        box.skip(1);
        const Vec2 low = to_pixels(box.point());
        const Vec2 high = to_pixels(box.point());
        return overlap(max,
                       {floor_to_int(low.x), floor_to_int(high.y), floor_to_int(high.x) + 1, floor_to_int(low.y) + 1});
    }
    return max;
}

/// Reads the fields that follow the child of a paint that only transforms it.
Affine read_transform(PaintFormat format, TableReader fields) {
    using enum PaintFormat;
    const auto radians = [&] { return fields.f2dot14() * std::numbers::pi_v<float>; };
    if (format == translate) return {.shift = fields.point()};
    if (format == transform) {
        TableReader matrix = fields.follow(3);
        return {{matrix.fixed(), matrix.fixed()}, {matrix.fixed(), matrix.fixed()}, {matrix.fixed(), matrix.fixed()}};
    }
    Affine linear;
    if (format == rotate || format == rotate_around) {
        const float angle = radians();
        linear = {{std::cos(angle), std::sin(angle)}, {-std::sin(angle), std::cos(angle)}};
    } else if (format == skew || format == skew_around) {
        linear.y_axis.x = -std::tan(radians());
        linear.x_axis.y = std::tan(radians());
    } else {
        linear.x_axis.x = fields.f2dot14();
        linear.y_axis.y = format == scale || format == scale_around ? fields.f2dot14() : linear.x_axis.x;
    }
    if (format == scale || format == scale_evenly || format == rotate || format == skew) return linear;
    linear.shift = fields.point();
    return linear.after({.shift = {-linear.shift.x, -linear.shift.y}});
}

/// Porter and Duff's weights for the source and the backdrop. A mode that blends colours, which emoji use for shading,
/// leaves the backdrop as it is.
std::pair<float, float> composite_weights(std::uint32_t mode, float source_alpha, float backdrop_alpha) {
    switch (mode) {
        case FT_COLR_COMPOSITE_CLEAR: return {0, 0};
        case FT_COLR_COMPOSITE_SRC: return {1, 0};
        case FT_COLR_COMPOSITE_DEST: return {0, 1};
        case FT_COLR_COMPOSITE_SRC_OVER: return {1, 1 - source_alpha};
        case FT_COLR_COMPOSITE_SRC_IN: return {backdrop_alpha, 0};
        case FT_COLR_COMPOSITE_DEST_IN: return {0, source_alpha};
        case FT_COLR_COMPOSITE_SRC_OUT: return {1 - backdrop_alpha, 0};
        case FT_COLR_COMPOSITE_DEST_OUT: return {0, 1 - source_alpha};
        case FT_COLR_COMPOSITE_SRC_ATOP: return {backdrop_alpha, 1 - source_alpha};
        case FT_COLR_COMPOSITE_DEST_ATOP: return {1 - backdrop_alpha, source_alpha};
        case FT_COLR_COMPOSITE_XOR: return {1 - backdrop_alpha, 1 - source_alpha};
        case FT_COLR_COMPOSITE_PLUS: return {1, 1};
        default: return {1 - backdrop_alpha, 1};
    }
}

Colour composited(Colour source, Colour backdrop, std::uint32_t mode) {
    const float source_alpha = static_cast<float>(source.a) / 255;
    const float backdrop_alpha = static_cast<float>(backdrop.a) / 255;
    const auto [of_source, of_backdrop] = composite_weights(mode, source_alpha, backdrop_alpha);
    const float alpha = of_source * source_alpha + of_backdrop * backdrop_alpha;
    if (alpha <= 0) return transparent;
    Colour colour = blend(backdrop, source, weight_of(of_source * source_alpha / alpha));
    colour.a = to_channel(alpha * 255);
    return colour;
}

/// Walks a glyph's graph of paints. Each paint gives a layer that reaches no further than the area that it is given.
// NOLINTBEGIN(misc-no-recursion): the graph is recursive, and its depth is limited
class PaintWalker {
public:
    PaintWalker(FT_Face face, TableReader table, ColrPalette palette) : face_{face}, table_{table}, palette_{palette} {}

    [[nodiscard]] Layer layer_of(Paint paint, const Affine& to_pixels, Rect area, int depth) {
        // A damaged graph can have cycles, or repeat its parts without end.
        constexpr int deepest = 64;
        constexpr std::size_t work_of_a_paint = 10'000;
        if (++depth > deepest) throw_invalid();
        spend(work_of_a_paint);
        if (area.empty()) return {};
        using enum PaintFormat;
        if (paint.format >= solid && paint.format <= sweep_gradient) {
            spend(area_of(area));
            return colr_fill(paint, palette_, to_pixels, area);
        }
        if (paint.format >= transform && paint.format <= skew_around) {
            const Paint child{paint.fields.follow(3)};
            return layer_of(child, to_pixels.after(read_transform(paint.format, paint.fields)), area, depth);
        }
        if (paint.format == layers) return stacked(paint.fields, to_pixels, area, depth);
        if (paint.format == glyph) return clipped(paint.fields, to_pixels, area, depth);
        if (paint.format == composite) return combined(paint.fields, to_pixels, area, depth);
        const auto root = paint.format == colour_glyph ? root_paint(table_, paint.fields.number(2)) : std::nullopt;
        return root ? layer_of(*root, to_pixels, area, depth) : Layer{};
    }

private:
    [[nodiscard]] Layer stacked(TableReader fields, const Affine& to_pixels, Rect area, int depth) {
        std::optional<TableReader> list = list_in(table_, ColrList::layers);
        if (!list) throw_invalid();
        const std::uint32_t count = fields.number(1);
        list->skip(4 + std::uint64_t{4} * fields.number(4));
        Layer below;
        for (std::uint32_t i = 0; i < count; ++i) {
            const Layer above = layer_of(Paint{list->follow(4)}, to_pixels, area, depth);
            grow(below, above.bounds());
            lay_over(below, above);
        }
        return below;
    }

    [[nodiscard]] Layer combined(TableReader fields, const Affine& to_pixels, Rect area, int depth) {
        Layer source = layer_of(Paint{fields.follow(3)}, to_pixels, area, depth);
        const std::uint32_t mode = fields.number(1);
        Layer backdrop = layer_of(Paint{fields.follow(3)}, to_pixels, area, depth);
        grow(backdrop, source.bounds());
        grow(source, backdrop.bounds());
        for_each_point(backdrop.bounds(),
                       [&](Point pixel) { backdrop[pixel] = composited(source[pixel], backdrop[pixel], mode); });
        return backdrop;
    }

    [[nodiscard]] Layer clipped(TableReader fields, const Affine& to_pixels, Rect area, int depth) {
        const Paint child{fields.follow(3)};
        const Layer mask = mask_of(fields.number(2), to_pixels, area);
        Layer layer = layer_of(child, to_pixels, mask.bounds(), depth);
        for_each_point(layer.bounds(), [&](Point pixel) {
            layer[pixel].a = static_cast<std::uint8_t>(layer[pixel].a * mask[pixel].a / 255);
        });
        return layer;
    }

    [[nodiscard]] Layer mask_of(FT_UInt glyph, const Affine& to_pixels, Rect area) {
        if (FT_Load_Glyph(face_, glyph, FT_LOAD_NO_SCALE) != 0) throw_invalid();
        FT_Outline& outline = face_->glyph->outline;
        Rect bounds;
        for (FT_Vector& point : std::span{outline.points, static_cast<std::size_t>(outline.n_points)}) {
            constexpr float furthest = 30'000;
            const Vec2 at = to_pixels({static_cast<float>(point.x), static_cast<float>(point.y)});
            if (!std::isless(length_of(at), furthest)) return {};
            point = {round_to_int(at.x * 64), round_to_int(at.y * 64)};
            bounds = joined(bounds, rect_of(Point{floor_to_int(at.x), floor_to_int(at.y)}));
        }
        bounds = overlap(bounds, area);
        if (bounds.empty()) return {};
        spend(area_of(bounds));
        Layer mask{bounds, transparent};
        fill_outline(mask, face_->glyph->library, outline);
        return mask;
    }

    void grow(Layer& layer, Rect to_hold) {
        const Rect bounds = joined(layer.bounds(), to_hold);
        if (to_hold.empty() || bounds == layer.bounds()) return;
        spend(area_of(bounds));
        layer = cropped(layer, bounds);
    }

    void spend(std::size_t pixels) {
        constexpr std::size_t max_work = 200'000'000;
        work_ += pixels;
        if (work_ > max_work) throw_invalid();
    }

    [[noreturn]] static void throw_invalid() { throw Error{"the font has a colour glyph that is damaged"}; }

    FT_Face face_;
    TableReader table_;
    ColrPalette palette_;
    std::size_t work_ = 0;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

ColrGlyphs::ColrGlyphs(FT_Face face) : face_{face} {
    FT_ULong length = 0;
    if (!FT_IS_SCALABLE(face) || FT_Load_Sfnt_Table(face, TTAG_COLR, 0, nullptr, &length) != 0 || length < 2) return;
    table_.resize(length);
    if (FT_Load_Sfnt_Table(face, TTAG_COLR, 0, table_.data(), &length) != 0 || TableReader{table_}.number(2) != 1)
        table_.clear();
}

std::optional<Array2D<Colour>> ColrGlyphs::paint(FT_UInt glyph, Colour text_colour) const {
    const TableReader table{table_};
    const std::optional<Paint> root = table_.empty() ? std::nullopt : root_paint(table, glyph);
    FT_Palette_Data palettes{};
    FT_Color* entries = nullptr;
    if (!root || FT_Palette_Data_Get(face_, &palettes) != 0 || FT_Palette_Select(face_, 0, &entries) != 0 ||
        entries == nullptr)
        return std::nullopt;
    const int em = face_->size->metrics.y_ppem;
    const float scale = static_cast<float>(em) / static_cast<float>(face_->units_per_EM);
    const Affine to_pixels{{scale, 0}, {0, -scale}};
    PaintWalker walker{face_, table, {{entries, palettes.num_palette_entries}, text_colour}};
    return walker.layer_of(*root, to_pixels, paintable_area(table, glyph, to_pixels, em), 0);
}

}  // namespace sandglyph::detail
