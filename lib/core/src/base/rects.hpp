#pragma once

#include <sandglyph/types.hpp>

#include <algorithm>
#include <array>
#include <cstddef>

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

[[nodiscard]] constexpr std::size_t area_of(Rect rect) {
    return rect.empty() ? 0 : static_cast<std::size_t>(rect.width()) * static_cast<std::size_t>(rect.height());
}

[[nodiscard]] constexpr bool contains(Rect rect, Point point) {
    return point.x >= rect.left && point.x < rect.right && point.y >= rect.top && point.y < rect.bottom;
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

/// The smallest rectangle that holds both.
[[nodiscard]] constexpr Rect joined(Rect a, Rect b) {
    if (a.empty()) return b;
    if (b.empty()) return a;
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
}

/// The offset that puts a rectangle's middle on `centre`.
[[nodiscard]] constexpr Point shift_to_centre(Rect rect, Point centre) {
    return {centre.x - rect.left - rect.width() / 2, centre.y - rect.top - rect.height() / 2};
}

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
