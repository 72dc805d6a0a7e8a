#include "colr_fill.hpp"

#include "base/blend.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace sandglyph::detail {
namespace {

Colour read_colour(TableReader& fields, const ColrPalette& palette) {
    Colour colour = palette.text;
    if (const std::size_t index = fields.number(2); index < palette.entries.size()) {
        const FT_Color entry = palette.entries[index];
        colour = {entry.red, entry.green, entry.blue, entry.alpha};
    }
    colour.a = to_channel(static_cast<float>(colour.a) * saturate(fields.f2dot14()));
    return colour;
}

/// The colours along a gradient.
class ColourLine {
public:
    /// Reads the first field of a gradient.
    ColourLine(Paint& gradient, const ColrPalette& palette) {
        TableReader line = gradient.fields.follow(3);
        extend_ = line.number(1);
        for (std::uint32_t left = line.number(2); left > 0; --left) {
            stops_.push_back({line.f2dot14(), read_colour(line, palette)});
            if (gradient.variable) line.skip(4);
        }
        if (stops_.empty()) stops_.push_back({0, transparent});
        std::ranges::stable_sort(stops_, {}, &Stop::offset);
    }

    /// The colour at a position, which is transparent if the position is not a number.
    [[nodiscard]] Colour at(float position) const {
        if (!std::isfinite(position)) return transparent;
        const float first = stops_.front().offset;
        const float period = stops_.back().offset - first;
        if ((extend_ == repeat || extend_ == reflect) && period > 0) {
            const float periods = (position - first) / period;
            const bool repeats = extend_ == repeat;
            position =
                first + period * (repeats ? periods - std::floor(periods) : std::abs(std::remainder(periods, 2.0F)));
        }
        const auto next = std::ranges::upper_bound(stops_, position, {}, &Stop::offset);
        if (next == stops_.begin()) return next->colour;
        const Stop& before = *std::prev(next);
        if (next == stops_.end()) return before.colour;
        return blend(before.colour, next->colour,
                     weight_of((position - before.offset) / (next->offset - before.offset)));
    }

private:
    struct Stop {
        float offset = 0;
        Colour colour;
    };

    static constexpr std::uint32_t repeat = 1;
    static constexpr std::uint32_t reflect = 2;

    std::uint32_t extend_ = 0;
    std::vector<Stop> stops_;
};

struct LinearGradient {
    Vec2 p0;
    Vec2 p1;
    Vec2 p2;
};

struct RadialGradient {
    Vec2 c0;
    float r0 = 0;
    Vec2 c1;
    float r1 = 0;
};

float cross_product(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// The colour is the same along every line that is parallel to the one from p0 to p2.
float position_in(const LinearGradient& gradient, Vec2 point) {
    const Vec2 level = gradient.p2 - gradient.p0;
    const float length = cross_product(gradient.p1 - gradient.p0, level);
    return length == 0 ? NAN : cross_product(point - gradient.p0, level) / length;
}

/// Finds the last of the circles between the gradient's two, or beyond them, that passes through the point.
float position_in(const RadialGradient& gradient, Vec2 point) {
    const Vec2 travel = gradient.c1 - gradient.c0;
    const Vec2 offset = point - gradient.c0;
    const float radius = gradient.r0;
    const float growth = gradient.r1 - radius;
    // The position t solves a t² - 2 b t + c = 0.
    const float a = dot(travel, travel) - growth * growth;
    const float b = dot(offset, travel) + radius * growth;
    const float c = dot(offset, offset) - radius * radius;
    const auto if_real = [&](float position) { return radius + position * growth >= 0 ? position : NAN; };
    if (a == 0) return b == 0 ? NAN : if_real(c / (2 * b));
    const float root = std::sqrt(b * b - a * c);
    return std::fmax(if_real((b + root) / a), if_real((b - root) / a));
}

template <typename Gradient>
Array2D<Colour> gradient_fill(const Gradient& gradient, const ColourLine& line, const Affine& to_pixels, Rect area) {
    Array2D<Colour> pixels{area, transparent};
    const float determinant = cross_product(to_pixels.x_axis, to_pixels.y_axis);
    if (determinant == 0) return pixels;
    for_each_point(area, [&](Point pixel) {
        const Vec2 offset = centre_of(pixel) - to_pixels.shift;
        pixels[pixel] = line.at(position_in(gradient, {cross_product(offset, to_pixels.y_axis) / determinant,
                                                       cross_product(to_pixels.x_axis, offset) / determinant}));
    });
    return pixels;
}

}  // namespace

Array2D<Colour> colr_fill(Paint paint, const ColrPalette& palette, const Affine& to_pixels, Rect area) {
    TableReader& fields = paint.fields;
    if (paint.format == PaintFormat::solid) return Array2D<Colour>{area, read_colour(fields, palette)};
    const ColourLine line{paint, palette};
    if (paint.format == PaintFormat::sweep_gradient) return Array2D<Colour>{area, line.at(0.5F)};
    if (paint.format == PaintFormat::linear_gradient)
        return gradient_fill(LinearGradient{fields.point(), fields.point(), fields.point()}, line, to_pixels, area);
    const auto radius = [&] { return static_cast<float>(fields.number(2)); };
    return gradient_fill(RadialGradient{fields.point(), radius(), fields.point(), radius()}, line, to_pixels, area);
}

}  // namespace sandglyph::detail
