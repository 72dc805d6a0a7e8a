#pragma once

#include <sandglyph/types.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace sandglyph::detail {

[[nodiscard]] constexpr Rect rect_of(Size size) {
    return {0, 0, size.width, size.height};
}

[[nodiscard]] constexpr Rect rect_of(Point point) {
    return {point.x, point.y, point.x + 1, point.y + 1};
}

[[nodiscard]] constexpr Size size_of(Rect rect) {
    return {rect.width(), rect.height()};
}

/// How many whole numbers lie from `first` up to `end`. The difference of two ints may not fit in an int.
[[nodiscard]] constexpr std::size_t length_between(int first, int end) {
    return first < end ? static_cast<unsigned>(end) - static_cast<unsigned>(first) : 0;
}

/// The product of two sizes, or the largest size if that overflows, as it soon does where a size has 32 bits.
[[nodiscard]] constexpr std::size_t saturating_product(std::size_t a, std::size_t b) {
    return b != 0 && a > SIZE_MAX / b ? SIZE_MAX : a * b;
}

/// The number of points in a rectangle. It saturates, so a huge rectangle is past every limit and matches no array.
[[nodiscard]] constexpr std::size_t area_of(Rect rect) {
    return saturating_product(length_between(rect.left, rect.right), length_between(rect.top, rect.bottom));
}

[[nodiscard]] constexpr bool contains(Rect rect, Point point) {
    return point.x >= rect.left && point.x < rect.right && point.y >= rect.top && point.y < rect.bottom;
}

/// An empty rectangle lies within any.
[[nodiscard]] constexpr bool encloses(Rect outer, Rect inner) {
    return inner.empty() || (inner.left >= outer.left && inner.top >= outer.top && inner.right <= outer.right &&
                             inner.bottom <= outer.bottom);
}

[[nodiscard]] constexpr Rect moved_by(Rect rect, Point shift) {
    return {rect.left + shift.x, rect.top + shift.y, rect.right + shift.x, rect.bottom + shift.y};
}

/// Where a point lies in an array that holds the rectangle row by row.
[[nodiscard]] constexpr std::size_t offset_in(Rect rect, Point point) {
    return static_cast<std::size_t>(std::ptrdiff_t{point.y - rect.top} * rect.width() + (point.x - rect.left));
}

[[nodiscard]] constexpr Rect grown(Rect rect, int margin) {
    return {rect.left - margin, rect.top - margin, rect.right + margin, rect.bottom + margin};
}

[[nodiscard]] constexpr Rect overlap(Rect a, Rect b) {
    return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right), std::min(a.bottom, b.bottom)};
}

/// The smallest rectangle that holds both `a` and `b`.
[[nodiscard]] constexpr Rect joined(Rect a, Rect b) {
    if (a.empty()) return b;
    if (b.empty()) return a;
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
}

/// The offset that puts a rectangle's middle on `centre`.
[[nodiscard]] constexpr Point shift_to_centre(Rect rect, Point centre) {
    return {centre.x - rect.left - rect.width() / 2, centre.y - rect.top - rect.height() / 2};
}

/// The four points that share a side with `point`: left, right, above and below.
[[nodiscard]] constexpr std::array<Point, 4> sides_of(Point point) {
    return {{{point.x - 1, point.y}, {point.x + 1, point.y}, {point.x, point.y - 1}, {point.x, point.y + 1}}};
}

/// Calls `visit(point)` row by row from the top.
template <typename Visit>
void for_each_point(Rect rect, Visit&& visit) {
    for (int y = rect.top; y < rect.bottom; ++y) {
        for (int x = rect.left; x < rect.right; ++x) visit(Point{x, y});
    }
}

}  // namespace sandglyph::detail
