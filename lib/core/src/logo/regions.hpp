#pragma once

#include "base/array_2d.hpp"

#include <vector>

namespace sandglyph::detail {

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
