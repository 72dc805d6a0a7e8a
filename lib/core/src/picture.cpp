#include <sandglyph/picture.hpp>

#include "base/blend.hpp"
#include "base/rects.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>
#include <cstdint>
#include <cstring>

namespace sandglyph {
namespace {

bool all_opaque(std::span<const Colour> pixels) {
    std::uint8_t common_bits = 255;
    for (const Colour& pixel : pixels) common_bits &= pixel.a;
    return common_bits == 255;
}

void copy_row(std::byte* out, std::span<const Colour> row, AlphaMode alpha) {
    if (alpha == AlphaMode::premultiplied || all_opaque(row)) {
        std::memcpy(out, row.data(), row.size_bytes());
        return;
    }
    for (const Colour pixel : row) {
        const Colour straight = detail::straightened(pixel);
        std::memcpy(out, &straight, sizeof straight);
        out += sizeof straight;
    }
}

}  // namespace

void copy_pixels(std::span<std::byte> out, std::size_t stride, const Picture& picture, Rect area, AlphaMode alpha) {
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
