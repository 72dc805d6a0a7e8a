#pragma once

#include "base/array_2d.hpp"
#include "base/blend.hpp"

namespace sandglyph::detail {

/// A dark edge along the right and the bottom of each large grain.
class Bevel {
public:
    Bevel(int grain, float strength)
        : width_{strength > 0 && grain >= smallest_grain ? divide_up(grain, 8) : 0}, darkness_{weight_of(strength)} {}

    [[nodiscard]] bool any() const { return width_ > 0; }

    [[nodiscard]] bool covers(Rect grain, Point pixel) const {
        return pixel.x >= grain.right - width_ || pixel.y >= grain.bottom - width_;
    }

    [[nodiscard]] Colour darkened(Colour colour) const { return blend(colour, {0, 0, 0, colour.a}, darkness_); }

    void darken(Array2D<Colour>& pixels, Rect grain) const {
        const Rect side{grain.right - width_, grain.top, grain.right, grain.bottom - width_};
        const Rect bottom{grain.left, grain.bottom - width_, grain.right, grain.bottom};
        for (const Rect edge : {side, bottom}) {
            for_each_point(overlap(edge, pixels.bounds()),
                           [&](Point pixel) { pixels[pixel] = darkened(pixels[pixel]); });
        }
    }

private:
    static constexpr int smallest_grain = 4;

    int width_;
    Weight darkness_;
};

}  // namespace sandglyph::detail
