#pragma once

#include "base/array_2d.hpp"
#include "base/blend.hpp"
#include "base/compiler.hpp"

#include <array>

namespace sandglyph::detail {

/// Paints the rows of an area in a strip of exactly `Width` columns from `left` on.
template <int Width, typename Painted>
SANDGLYPH_ALWAYS_INLINE void paint_strip_in_tiles(Array2D<Colour>& pixels, Rect area, int left, const Painted painted) {
    constexpr int tallest = 16;
    constexpr std::size_t tile_size = std::size_t{Width} * tallest;
    static constexpr auto offsets = [] {
        std::array<std::array<float, tile_size>, 2> made{};
        for (std::size_t i = 0; i < tile_size; ++i) {
            const Point offset{static_cast<int>(i) % Width, static_cast<int>(i) / Width};
            made[0][i] = static_cast<float>(offset.x);
            made[1][i] = static_cast<float>(offset.y);
        }
        return made;
    }();
    const std::ptrdiff_t stride = pixels.bounds().width();
    for (int top = area.top; top < area.bottom; top += tallest) {
        const std::ptrdiff_t rows = std::min(tallest, area.bottom - top);
        Colour* const corner = &pixels[{left, top}];
        const Vec2 first = to_vec2(left - area.left, top - area.top);
        alignas(32) std::array<std::uint32_t, tile_size> tile;
        for (std::ptrdiff_t row = 0; row < rows; ++row)
            std::memcpy(tile.data() + row * Width, corner + row * stride, Width * sizeof(Colour));
        for (std::size_t i = 0; i < static_cast<std::size_t>(rows) * Width; ++i)
            tile[i] = painted(tile[i], Vec2{first.x + offsets[0][i], first.y + offsets[1][i]});
        for (std::ptrdiff_t row = 0; row < rows; ++row)
            std::memcpy(static_cast<void*>(corner + row * stride), tile.data() + row * Width, Width * sizeof(Colour));
    }
}

/// Replaces each pixel of a small area with `painted(bits, offset)`, where `offset` is from the area's first pixel. It
/// is also called for up to seven pixels to the right of the area, which it must return unchanged.
///
/// The rows are copied end to end, and so make one loop. A loop for each short row would mostly be setting up.
template <typename Painted>
SANDGLYPH_ALWAYS_INLINE void paint_in_tiles(Array2D<Colour>& pixels, Rect area, const Painted painted) {
    if (area.empty()) return;
    const int width = pixels.bounds().right;
    int left = area.left;
    for (; left + 4 < area.right && left + 8 <= width; left += 8) paint_strip_in_tiles<8>(pixels, area, left, painted);
    for (; left < area.right && left + 4 <= width; left += 4) paint_strip_in_tiles<4>(pixels, area, left, painted);
    for (; left < area.right; ++left) {
        for (int y = area.top; y < area.bottom; ++y) {
            Colour* const pixel = &pixels[{left, y}];
            store_bits(pixel, painted(bits_at(pixel), to_vec2(left - area.left, y - area.top)));
        }
    }
}

}  // namespace sandglyph::detail
