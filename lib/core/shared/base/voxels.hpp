#pragma once

#include "base/rects.hpp"

#include <array>

namespace sandglyph::detail {

[[nodiscard]] constexpr Voxel to_voxel(Point cell) {
    return {cell.x, cell.y, 0};
}

/// A rectangle through some slices, from `front` up to `back`.
struct Cuboid {
    Rect face;
    int front = 0;
    int back = 1;

    [[nodiscard]] constexpr Voxel corner() const { return {face.left, face.top, front}; }
    [[nodiscard]] constexpr Voxel middle() const {
        return corner() + Voxel{face.width() / 2, face.height() / 2, (back - front) / 2};
    }
};

[[nodiscard]] constexpr Cuboid cuboid_of(Voxel cell) {
    return {rect_of(Point{cell.x, cell.y}), cell.z, cell.z + 1};
}

/// The number of cells in a cuboid. It saturates, as `area_of` does.
[[nodiscard]] constexpr std::size_t volume_of(Cuboid cuboid) {
    return saturating_product(area_of(cuboid.face), length_between(cuboid.front, cuboid.back));
}

/// Where a cell lies in an array that holds the cuboid slice by slice.
[[nodiscard]] constexpr std::size_t index_in(Cuboid cuboid, Voxel cell) {
    return offset_in(cuboid.face, {cell.x, cell.y + (cell.z - cuboid.front) * cuboid.face.height()});
}

[[nodiscard]] constexpr bool contains(Cuboid cuboid, Voxel cell) {
    return contains(cuboid.face, {cell.x, cell.y}) && cell.z >= cuboid.front && cell.z < cuboid.back;
}

[[nodiscard]] constexpr Cuboid joined(Cuboid a, Cuboid b) {
    if (a.face.empty()) return b;
    if (b.face.empty()) return a;
    return {joined(a.face, b.face), std::min(a.front, b.front), std::max(a.back, b.back)};
}

/// The offsets from a cell to the six that share a face with it. The first four stay in its slice.
inline constexpr std::array<Voxel, 6> faces{{{-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}}};

/// Calls `visit(voxel)` slice by slice from the front, each row by row from the top.
template <typename Visit>
void for_each_voxel(Cuboid cuboid, Visit&& visit) {
    for (int z = cuboid.front; z < cuboid.back; ++z)
        for_each_point(cuboid.face, [&](Point cell) { visit(Voxel{cell.x, cell.y, z}); });
}

}  // namespace sandglyph::detail
