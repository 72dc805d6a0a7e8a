#pragma once

#include "paint/pixel_groups.hpp"

#include <array>

namespace sandglyph::detail {

/// Paints those faces of cells that point one way. Each is the same parallelogram, moved.
class BoxFace {
public:
    /// The face's sides go from its first corner along `u` and `v`, in pixels.
    BoxFace(Vector u, Vector v)
        : low_{std::min(u.x, 0.0F) + std::min(v.x, 0.0F), std::min(u.y, 0.0F) + std::min(v.y, 0.0F)},
          high_{std::max(u.x, 0.0F) + std::max(v.x, 0.0F), std::max(u.y, 0.0F) + std::max(v.y, 0.0F)} {
        const float area = u.x * v.y - u.y * v.x;
        if (std::abs(area) < 1e-3F * length_of(u) * length_of(v)) return;
        to_u_ = {v.y / area, -v.x / area};
        to_v_ = {-u.y / area, u.x / area};
        breadth_ = {1 / length_of(to_u_), 1 / length_of(to_v_)};
    }

    [[nodiscard]] bool is_edge_on() const { return breadth_.x == 0; }

    /// Paints one face. `lights` are at most 1, and multiply the colour at four corners: the first, those at the ends
    /// of `u` and `v`, and the last.
    void paint(Array2D<Colour>& pixels, Vector corner, Colour colour, const std::array<float, 4>& lights) const {
        constexpr std::uint32_t lanes = 0x00ff00ffU;
        const Rect area = overlap({floor_to_int(corner.x + low_.x + 0.1F), floor_to_int(corner.y + low_.y + 0.1F),
                                   floor_to_int(corner.x + high_.x + 0.9F), floor_to_int(corner.y + high_.y + 0.9F)},
                                  pixels.bounds());
        const std::uint32_t ink = bits_of(colour);
        const auto opacity = static_cast<float>(opacity_of(colour));
        // `sharpness` is how fast a face fades outside its edge. An opaque face overlaps the next a little, which
        // smooths outlines and leaves no crack. A translucent face must not overlap.
        const float sharpness = colour.a == 255 ? 1.5F : 1e4F;
        const Vector edge{breadth_.x * sharpness, breadth_.y * sharpness};
        const Vector step{to_u_.x, to_v_.x};
        for (int y = area.top; y < area.bottom; ++y) {
            const Vector from{static_cast<float>(area.left) + 0.5F - corner.x, static_cast<float>(y) + 0.5F - corner.y};
            const Vector first{from.x * to_u_.x + from.y * to_u_.y, from.x * to_v_.x + from.y * to_v_.y};
            for_each_in_groups(pixels, y, area.left, area.right, [=](std::uint32_t pixel, int x) {
                const float u = first.x + step.x * static_cast<float>(x - area.left);
                const float v = first.y + step.y * static_cast<float>(x - area.left);
                const float inside = std::min(std::min(u, 1 - u) * edge.x, std::min(v, 1 - v) * edge.y);
                const Weight level =
                    weight_of(saturate(mix(mix(lights[0], lights[1], u), mix(lights[2], lights[3], u), v)));
                const std::uint32_t lit =
                    ((ink & lanes) * level >> 8U & lanes) | ((ink & 0xff00U) * level >> 8U & 0xff00U);
                return blend(pixel, lit | alpha_bits,
                             static_cast<Weight>(static_cast<int>(saturate(1 + inside) * opacity)));
            });
        }
    }

private:
    /// `low_` and `high_` are the corners of the face's bounding box.
    Vector low_;
    Vector high_;
    /// `to_u_` and `to_v_` are the fractions of each side that one pixel to the right, and one pixel down, go along it.
    Vector to_u_;
    Vector to_v_;
    Vector breadth_;  ///< the distance in pixels between each pair of opposite edges
};

}  // namespace sandglyph::detail
