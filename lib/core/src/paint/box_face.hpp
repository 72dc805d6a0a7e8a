#pragma once

#include "paint/pixel_tiles.hpp"

#include <array>

namespace sandglyph::detail {

/// Paints those faces of cells that point one way. Each is the same parallelogram, moved.
class BoxFace {
public:
    /// The face's sides go from its first corner along `u` and `v`, in pixels.
    BoxFace(Vec2 u, Vec2 v)
        : low_{std::min(u.x, 0.0F) + std::min(v.x, 0.0F), std::min(u.y, 0.0F) + std::min(v.y, 0.0F)},
          high_{std::max(u.x, 0.0F) + std::max(v.x, 0.0F), std::max(u.y, 0.0F) + std::max(v.y, 0.0F)} {
        const float area = u.x * v.y - u.y * v.x;
        if (std::abs(area) < 1e-3F * length_of(u) * length_of(v)) return;
        area_ = std::abs(area);
        to_u_ = {v.y / area, -v.x / area};
        to_v_ = {-u.y / area, u.x / area};
        breadth_ = {1 / length_of(to_u_), 1 / length_of(to_v_)};
    }

    [[nodiscard]] bool is_edge_on() const { return area_ == 0; }
    [[nodiscard]] float area() const { return area_; }

    /// Paints one face. `lights` are at most 1, and multiply the colour at four corners: the first, those at the ends
    /// of `u` and `v`, and the last. A translucent face is lit evenly if they differ by less than `evenness`.
    void paint(Array2D<Colour>& pixels, Vec2 corner, Colour colour, const std::array<float, 4>& lights,
               float evenness) const {
        const Rect area = overlap({floor_to_int(corner.x + low_.x + 0.1F), floor_to_int(corner.y + low_.y + 0.1F),
                                   floor_to_int(corner.x + high_.x + 0.9F), floor_to_int(corner.y + high_.y + 0.9F)},
                                  pixels.bounds());
        const Vec2 first = centre_of({area.left, area.top}) - corner;
        // This gives how far a pixel is along each side, from -0.5 to 0.5.
        const auto on_face = [to_u = to_u_, to_v = to_v_,
                              start = Vec2{dot(first, to_u_) - 0.5F, dot(first, to_v_) - 0.5F}](Vec2 offset) {
            return Vec2{start.x + dot(offset, to_u), start.y + dot(offset, to_v)};
        };
        const auto [min, max] = std::ranges::minmax(lights);
        if (colour.a < 255 && max - min < evenness) {
            // An evenly lit face needs no interpolation, which halves the work.
            const FlatTint laid_over{scaled(bits_of(colour), weight_of((min + max) / 2)), opacity_of(colour)};
            return paint_in_tiles(pixels, area, [=](std::uint32_t pixel, Vec2 offset) {
                const Vec2 at = on_face(offset);
                const std::uint32_t tinted = laid_over(pixel);
                return std::max(std::abs(at.x), std::abs(at.y)) <= 0.5F ? tinted : pixel;
            });
        }

        constexpr std::uint32_t lanes = 0x00ff00ffU;
        const std::uint32_t ink = bits_of(colour);
        const Weight opacity = opacity_of(colour);
        // `sharpness` is how fast a face fades outside its edge. An opaque face overlaps the next a little, which
        // smooths outlines and leaves no crack. A translucent face must not overlap.
        const float sharpness = colour.a == 255 ? 1.5F : 1e3F;
        const Vec2 edge{breadth_.x * sharpness, breadth_.y * sharpness};
        const float middle = (lights[0] + lights[1] + lights[2] + lights[3]) / 4;
        const Vec2 slope{(lights[1] + lights[3] - lights[0] - lights[2]) / 2,
                         (lights[2] + lights[3] - lights[0] - lights[1]) / 2};
        const float twist = lights[0] + lights[3] - lights[1] - lights[2];
        paint_in_tiles(pixels, area, [=, columns = static_cast<float>(area.width())](std::uint32_t pixel, Vec2 offset) {
            const Vec2 at = on_face(offset);
            const float inside = std::min((0.5F - std::abs(at.x)) * edge.x, (0.5F - std::abs(at.y)) * edge.y);
            const Weight level = limited(middle + slope.x * at.x + (slope.y + twist * at.x) * at.y, full_weight);
            const std::uint32_t lit = ((ink & lanes) * level >> 8U & lanes) | ((ink & 0xff00U) * level >> 8U & 0xff00U);
            return blend(pixel, lit | alpha_bits, offset.x < columns ? limited(1 + inside, opacity) : 0);
        });
    }

private:
    /// A fraction of a weight, kept within it. Whole numbers are limited in fewer instructions than floats are.
    [[nodiscard]] static Weight limited(float fraction, Weight whole) {
        const auto max = static_cast<int>(whole);
        return static_cast<Weight>(std::min(std::max(static_cast<int>(fraction * static_cast<float>(max)), 0), max));
    }

    /// `low_` and `high_` are the corners of the face's bounding box.
    Vec2 low_;
    Vec2 high_;
    /// `to_u_` and `to_v_` are the fractions of each side that one pixel to the right, and one pixel down, go along it.
    Vec2 to_u_;
    Vec2 to_v_;
    float area_ = 0;  ///< in pixels
    Vec2 breadth_;    ///< the distance in pixels between each pair of opposite edges
};

}  // namespace sandglyph::detail
