#pragma once

#include "base/array_2d.hpp"
#include "base/maths.hpp"

namespace sandglyph::detail {

/// Roughly how much light passes the translucent cells that have been noted, for each square of pixels about as large
/// as a cell. Foam has dozens of layers, and what lies behind the first few need not be painted.
class TransmittanceMap {
public:
    void reset(Size picture, int square_side) {
        per_pixel_ = 1 / static_cast<float>(square_side);
        squares_ = {0, 0, picture.width / square_side + 1, picture.height / square_side + 1};
        transmittance_.reset(grown(squares_, 1), 1);
    }

    /// Notes a layer of some opacity, from 0 to 1, and of an area in pixels.
    void add(Vec2 middle, float opacity, float area) {
        if (!contains(squares_, square_of(middle))) return;
        // These stand in for a logarithm and an exponential, which differ between systems.
        const float depth = area * per_pixel_ * per_pixel_ * opacity / (1 - opacity / 2);
        transmittance_[square_of(middle)] /= 1 + depth + depth * depth / 2;
    }

    [[nodiscard]] float transmittance_at(Vec2 middle) const {
        return contains(squares_, square_of(middle)) ? transmittance_[square_of(middle)] : 1;
    }

    /// The squares all round must hide it too, since a square at the edge of some foam is partly clear.
    [[nodiscard]] bool hides(Vec2 middle) const {
        constexpr float min_seen = 1.0F / 12;
        const Point square = square_of(middle);
        if (!contains(squares_, square) || transmittance_[square] > min_seen) return false;
        float around = 0;
        for_each_point(grown(rect_of(square), 1), [&](Point other) { around += transmittance_[other]; });
        return around < 9 * min_seen;
    }

private:
    [[nodiscard]] Point square_of(Vec2 pixel) const {
        return {floor_to_int(pixel.x * per_pixel_), floor_to_int(pixel.y * per_pixel_)};
    }

    float per_pixel_ = 1;
    Rect squares_;
    Array2D<float> transmittance_;
};

}  // namespace sandglyph::detail
