#include <sandglyph/picture.hpp>

#include "base/blend.hpp"
#include "base/limits.hpp"
#include "base/rects.hpp"
#include "base/vectorised.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

namespace sandglyph {
namespace {

/// Most of a picture is wholly opaque or wholly clear, and needs no division.
bool any_translucent(const Colour* pixels, std::size_t count) {
    // Adding one to an alpha of 255 or 0 gives 0 or 1.
    std::uint32_t found = 0;
    for (std::size_t i = 0; i < count; ++i) found |= (detail::bits_at(pixels + i) + 0x01000000U) & 0xfe000000U;
    return found != 0;
}

void copy_row(std::byte* out, std::span<const Colour> row, AlphaMode alpha) {
    std::memcpy(out, row.data(), row.size_bytes());
    if (alpha == AlphaMode::premultiplied) return;
    detail::vectorised([out, row] {
        constexpr std::size_t at_once = 32;
        for (std::size_t first = 0; first < row.size(); first += at_once) {
            const std::size_t count = std::min(at_once, row.size() - first);
            const Colour* const pixels = &row[first];
            if (!any_translucent(pixels, count)) continue;
            std::array<std::uint32_t, at_once> straight;
            for (std::size_t i = 0; i < count; ++i) straight[i] = detail::straightened(detail::bits_at(pixels + i));
            std::memcpy(out + first * sizeof(Colour), straight.data(), count * sizeof(Colour));
        }
    });
}

}  // namespace

void copy_pixels(std::span<std::byte> out, std::size_t stride, const Picture& picture, Rect area, AlphaMode alpha) {
    detail::check_corners(area);
    if (area.empty()) return;
    const Rect whole = detail::rect_of(picture.size);
    if (detail::overlap(area, whole) != area) throw Error{"the rectangle reaches outside the picture"};
    const auto columns = static_cast<std::size_t>(area.width());
    const auto rows = static_cast<std::size_t>(area.height());
    // These divide, since a product could overflow.
    if (stride / sizeof(Colour) < columns) throw Error{"the stride is shorter than a row of the rectangle"};
    const std::size_t row_bytes = columns * sizeof(Colour);
    if (out.size() < row_bytes || (out.size() - row_bytes) / stride < rows - 1)
        throw Error{"the buffer is too small for the rectangle"};
    for (std::size_t row = 0; row < rows; ++row) {
        const std::size_t first = detail::offset_in(whole, {area.left, area.top + static_cast<int>(row)});
        copy_row(&out[row * stride], picture.pixels.subspan(first, columns), alpha);
    }
}

void copy_straight(std::span<Colour> out, const Picture& picture, Rect area) {
    if (out.size() != picture.pixels.size()) throw Error{"the buffer is not the size of the picture"};
    const Rect whole = detail::rect_of(picture.size);
    area = detail::overlap(area, whole);
    if (area.empty()) return;
    copy_pixels(std::as_writable_bytes(out.subspan(detail::offset_in(whole, {area.left, area.top}))),
                static_cast<std::size_t>(whole.width()) * sizeof(Colour), picture, area, AlphaMode::straight);
}

}  // namespace sandglyph
