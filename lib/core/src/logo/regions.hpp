#pragma once

#include "base/array_2d.hpp"

#include <vector>

namespace sandglyph::detail {

/// Calls `visit(pixels)` for each connected part of a picture whose alpha is above `faintest`.
/// `visit` may change the pixels that it is given.
template <typename Visit>
void for_each_region(const Array2D<Colour>& picture, int faintest, Visit&& visit) {
    Array2D<std::uint8_t> seen{picture.bounds()};
    std::vector<Point> region;
    const auto flood = [&](Point pixel) {
        if (!contains(picture.bounds(), pixel) || seen[pixel] != 0 || picture[pixel].a <= faintest) return;
        seen[pixel] = 1;
        region.push_back(pixel);
    };
    for_each_point(picture.bounds(), [&](Point start) {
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
