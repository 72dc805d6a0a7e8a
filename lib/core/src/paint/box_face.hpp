#pragma once

#include "base/blend.hpp"
#include "base/plane.hpp"

#include <array>

namespace sandglyph::detail {

/// Paints the faces of cells that look one way. Each is the same parallelogram, moved.
class BoxFace {
public:
    /// From its first corner, its sides go along `u` and `v`, in pixels.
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

    /// `lights` multiply the colour at the first corner, along `u`, along `v` and at the last, and are at most 1.
    void paint(Plane<Colour>& pixels, Vector corner, Colour colour, const std::array<float, 4>& lights) const {
        constexpr int at_once = 8;
        const Rect area = overlap({floor_to_int(corner.x + low_.x - 0.1F), floor_to_int(corner.y + low_.y - 0.1F),
                                   floor_to_int(corner.x + high_.x + 1.1F), floor_to_int(corner.y + high_.y + 1.1F)},
                                  pixels.bounds());
        const Ink ink{bits_of(opaque(colour)), static_cast<float>(opacity_of(colour)), colour.a == 255 ? 1.5F : 1e4F,
                      lights};
        for (int y = area.top; y < area.bottom; ++y) {
            for (int x = area.left; x < area.right; x += at_once) {
                const Vector from{static_cast<float>(x) + 0.5F - corner.x, static_cast<float>(y) + 0.5F - corner.y};
                // Whole groups, which need no loop for their rest.
                if (x + at_once <= pixels.bounds().right) {
                    paint_run(&pixels[{x, y}], std::integral_constant<int, at_once>{}, from, ink);
                } else {
                    paint_run(&pixels[{x, y}], area.right - x, from, ink);
                }
            }
        }
    }

private:
    struct Ink {
        std::uint32_t colour;
        float weight;
        /// How fast it fades outside its edge, for each pixel. An opaque face overlaps the next a little, which smooths
        /// outlines and leaves no crack. One that is seen through must not.
        float sharpness;
        std::array<float, 4> lights;
    };

    void paint_run(Colour* pixels, auto count, Vector from, const Ink ink) const {
        constexpr std::uint32_t lanes = 0x00ff00ffU;
        const Vector first{from.x * to_u_.x + from.y * to_u_.y, from.x * to_v_.x + from.y * to_v_.y};
        const Vector step{to_u_.x, to_v_.x};
        const Vector breadth = breadth_;
        const int end = count;
#pragma GCC unroll 1
        for (int i = 0; i < end; ++i) {
            const float u = first.x + step.x * static_cast<float>(i);
            const float v = first.y + step.y * static_cast<float>(i);
            const float inside = std::min(std::min(u, 1 - u) * breadth.x, std::min(v, 1 - v) * breadth.y);
            const float light = mix(mix(ink.lights[0], ink.lights[1], u), mix(ink.lights[2], ink.lights[3], u), v);
            const Weight level = weight_of(saturate(light));
            const std::uint32_t lit =
                ((ink.colour & lanes) * level >> 8U & lanes) | ((ink.colour & 0xff00U) * level >> 8U & 0xff00U);
            const auto weight =
                static_cast<Weight>(static_cast<int>(saturate(1 + inside * ink.sharpness) * ink.weight));
            store_bits(pixels + i, blend(bits_at(pixels + i), lit | alpha_bits, weight));
        }
    }

    Vector low_;  ///< the corners of its bounds
    Vector high_;
    Vector to_u_;  ///< the share of a side that a pixel to the right, and one down, go along it
    Vector to_v_;
    Vector breadth_;  ///< in pixels, between each pair of edges
};

}  // namespace sandglyph::detail
