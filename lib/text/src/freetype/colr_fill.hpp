#pragma once

#include "base/array_2d.hpp"
#include "table_reader.hpp"

#include <ft2build.h>
#include FT_COLOR_H

#include <span>

// The solid colours and gradients of a font in COLR version 1.
namespace sandglyph::detail {

/// The kinds of paint. Those from `solid` to `sweep_gradient`, and from `transform` to `skew_around`, are each followed
/// by a variable kind that starts with the same fields.
enum class PaintFormat : std::uint8_t {
    layers = 1,
    solid = 2,
    linear_gradient = 4,
    radial_gradient = 6,
    sweep_gradient = 8,
    glyph = 10,
    colour_glyph = 11,
    transform = 12,
    translate = 14,
    scale = 16,
    scale_around = 18,
    scale_evenly = 20,
    scale_evenly_around = 22,
    rotate = 24,
    rotate_around = 26,
    skew = 28,
    skew_around = 30,
    composite = 32,
};

/// A paint's record. A variable paint is drawn with its default values.
struct Paint {
    explicit Paint(TableReader record) : fields{record} {
        const std::uint32_t code = fields.number(1);
        format = static_cast<PaintFormat>(code);
        variable = code % 2 == 1 && format != PaintFormat::layers && format != PaintFormat::colour_glyph;
        if (variable) format = static_cast<PaintFormat>(code - 1);
    }

    TableReader fields;
    PaintFormat format;
    bool variable;
};

/// An affine transform of the plane.
struct Affine {
    Vec2 x_axis{1, 0};
    Vec2 y_axis{0, 1};
    Vec2 shift{};

    [[nodiscard]] Vec2 operator()(Vec2 point) const { return x_axis * point.x + y_axis * point.y + shift; }
    /// The transform that applies `inner` and then this one.
    [[nodiscard]] Affine after(const Affine& inner) const {
        const Affine linear{x_axis, y_axis};
        return {linear(inner.x_axis), linear(inner.y_axis), (*this)(inner.shift)};
    }
};

struct ColrPalette {
    std::span<const FT_Color> entries;
    Colour text;  ///< for the layers that take the text's colour
};

/// Fills an area with a solid colour or a gradient. `to_pixels` takes the font's units to the area's pixels. A sweep
/// gradient is drawn flat, in its middle colour.
[[nodiscard]] Array2D<Colour> colr_fill(Paint paint, const ColrPalette& palette, const Affine& to_pixels, Rect area);

}  // namespace sandglyph::detail
