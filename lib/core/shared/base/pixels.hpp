#pragma once

#include "base/array_2d.hpp"

// Basic operations on pictures with straight alpha.
namespace sandglyph::detail {

/// The smallest rectangle that holds every pixel whose alpha is above `faintest`.
[[nodiscard]] Rect visible_bounds(const Array2D<Colour>& pixels, int faintest);

/// A copy of an area, which holds `outside` where it reaches past the array.
template <typename Value>
[[nodiscard]] Array2D<Value> cropped(const Array2D<Value>& values, Rect area, Value outside = transparent) {
    Array2D<Value> part{area, outside};
    part.copy(values, overlap(area, values.bounds()));
    return part;
}

/// Raises each value to the one in `from` that a shift brings there, if that is above `floor`. Both have one bounds.
void raise_to_shifted(Array2D<std::uint8_t>& values, const Array2D<std::uint8_t>& from, Point shift, int floor = 0);

/// Gives each point the greatest value within `radius` of it, across and down.
[[nodiscard]] Array2D<std::uint8_t> dilated(Array2D<std::uint8_t> values, int radius);

/// Whether a picture is small and has no anti-aliasing, so that its pixels are meant to be seen as squares.
[[nodiscard]] bool is_pixel_art(const Array2D<Colour>& pixels);

/// The picture stretched to fill an area. Pixel art is enlarged as squares, and anything else smoothly.
[[nodiscard]] Array2D<Colour> resampled(const Array2D<Colour>& pixels, Rect area);

/// Composites `above` over `below`, where they overlap.
void lay_over(Array2D<Colour>& below, const Array2D<Colour>& above);

/// Makes the two passes of a distance transform: `visit(point, -1)` from the top left, and then `visit(point, 1)` from
/// the bottom right. That step, across or down, leads to a point that the pass has visited.
template <typename Visit>
void sweep_both_ways(Rect bounds, const Visit& visit) {
    for_each_point(bounds, [&](Point point) { visit(point, -1); });
    for_each_point(bounds, [&](Point point) {
        visit({bounds.left + bounds.right - 1 - point.x, bounds.top + bounds.bottom - 1 - point.y}, 1);
    });
}

/// Calls `visit(pixels)` for each connected set of the points in `bounds` for which `belongs(point)` is true.
/// `visit` may change what `belongs` says of the points that it is given.
template <typename Belongs, typename Visit>
void for_each_region(Rect bounds, Belongs&& belongs, Visit&& visit) {
    Array2D<std::uint8_t> seen{bounds};
    std::vector<Point> region;
    const auto flood = [&](Point pixel) {
        if (!contains(bounds, pixel) || seen[pixel] != 0 || !belongs(pixel)) return;
        seen[pixel] = 1;
        region.push_back(pixel);
    };
    for_each_point(bounds, [&](Point start) {
        flood(start);
        // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read
        for (std::size_t i = 0; i < region.size(); ++i) {
            for (const Point side : sides_of(region[i])) flood(side);
        }
        if (!region.empty()) visit(std::span<const Point>{region});
        region.clear();
    });
}

}  // namespace sandglyph::detail
