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

    /// The first column or row of the square for a disc with this centre.
    [[nodiscard]] static int corner_for(float centre) { return floor_to_int(centre + 0.625F) - side / 2; }

    /// The stamp that is nearest to a disc. `centre` is measured from the square's corner, and the smear must not be
    /// longer than 1.
    [[nodiscard]] static std::uint32_t stamp_for(Vec2 centre, float radius, Vec2 smear) {
        const int size = round_positive((radius - min_radius) * 5);
        const int across = round_positive((smear.y < 0 ? -smear.x : smear.x) * 2 + 2);
        const int down = round_positive(std::abs(smear.y) * 2);
        const auto quarter = [](float position) { return static_cast<int>((position - 1.375F) * 4) & 3; };
        return static_cast<std::uint32_t>((((size * 3 + down) * 5 + across) * 4 + quarter(centre.y)) * 4 +
                                          quarter(centre.x));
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
