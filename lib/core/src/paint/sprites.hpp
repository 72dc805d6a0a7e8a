#pragma once

#include "base/array_2d.hpp"
#include "base/maths.hpp"
#include "paint/bevel.hpp"

#include <span>

// The three forms in which a grain in the air is drawn. The larger two are discs, smeared both ways along their paths.
// A colour's alpha is its opacity. Lengths are in pixels. The fields are plain numbers, so that loops vectorise.
namespace sandglyph::detail {

/// A grain of one pixel.
struct Dot {
    std::uint32_t position;  ///< its row, and then its column in the low 16 bits
    std::uint32_t colour;
};

/// A grain that fits in a square of four pixels a side. Its shape is one of a table of stamps.
struct Speck {
    static constexpr int side = 4;
    static constexpr float min_radius = 0.5F;
    static constexpr float max_radius = 1.5F;
    static constexpr float max_length = 2;  ///< of its smear, from end to end

    /// The first of the stamps that are nearest to a disc. A smear that does not fit in the square is cut short.
    [[nodiscard]] static std::uint32_t shape_for(float radius, Vec2 smear) {
        radius = std::min(std::max(radius, min_radius), max_radius);
        const float longest = std::max(std::abs(smear.x), std::abs(smear.y)) + 1e-6F;
        smear = smear * std::min(1.0F, std::min(1.7F - radius, 1.0F) / longest);
        const int size = round_positive((radius - min_radius) * 5);
        const int across = round_positive((smear.y < 0 ? -smear.x : smear.x) * 2 + 2);
        const int down = round_positive(std::abs(smear.y) * 2);
        return static_cast<std::uint32_t>(((size * 3 + down) * 5 + across) * 16);
    }

    /// A shape has a stamp for each quarter of a pixel, across and down, at which its centre may lie.
    [[nodiscard]] static Speck at(Vec2 centre, std::uint32_t shape, std::uint32_t colour) {
        const int x = floor_to_int((centre.x - 1.375F) * 4);
        const int y = floor_to_int((centre.y - 1.375F) * 4);
        return {static_cast<std::int16_t>(x >> 2), static_cast<std::int16_t>(y >> 2),
                shape + static_cast<std::uint32_t>((y & 3) * 4 + (x & 3)), colour};
    }

    std::int16_t left;
    std::int16_t top;
    std::uint32_t stamp;
    std::uint32_t colour;
};

/// A grain of any size, which is lit as a ball is.
struct Blob {
    float x;
    float y;
    float smear_x;
    float smear_y;
    float radius;
    float shading;  ///< how much darker it is on its far side from the light
    std::uint32_t colour;
};

// Each of these paints only within `band`, which is as wide as the picture, and returns the pixels that it may have
// changed.

/// The dots must lie in the band, and there must be at least one.
Rect paint_dots(Array2D<Colour>& pixels, std::span<const Dot> dots);
/// The specks must lie between the picture's sides, and there must be at least one.
Rect paint_specks(Array2D<Colour>& pixels, Rect band, std::span<const Speck> specks);
Rect paint_blobs(Array2D<Colour>& pixels, Rect band, std::span<const Blob> blobs);
/// Paints blobs as the flat squares that hold them.
Rect paint_squares(Array2D<Colour>& pixels, Rect band, std::span<const Blob> blobs, const Bevel& bevel);

}  // namespace sandglyph::detail
