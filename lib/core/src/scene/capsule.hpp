#pragma once

#include "base/voxels.hpp"

#include <algorithm>
#include <array>

namespace sandglyph::detail {

/// Every cell within half a width of a segment. At a width of 1 that still touches every column or row on its way.
class Capsule {
public:
    /// A capsule of even width is centred on a cell's corner. Unless it is `solid`, it stays centred on its slice.
    Capsule(Voxel from, Voxel to, int width, bool solid = false) : radius_{width / 2.0} {
        const double off_centre = width % 2 == 0 ? 0.5 : 0;
        start_ = {from.x + off_centre, from.y + off_centre, from.z + (solid ? off_centre : 0)};
        along_ = {static_cast<double>(to.x) - from.x, static_cast<double>(to.y) - from.y,
                  static_cast<double>(to.z) - from.z};
    }

    /// A cuboid that holds all of the capsule's cells that lie in `within`.
    [[nodiscard]] Cuboid reach(Cuboid within) const {
        const auto first = [&](std::size_t axis, int min, int max) {
            return static_cast<int>(
                std::clamp<double>(start_[axis] + std::min(along_[axis], 0.0) - radius_ - 1, min, max));
        };
        const auto end = [&](std::size_t axis, int min, int max) {
            return static_cast<int>(
                std::clamp<double>(start_[axis] + std::max(along_[axis], 0.0) + radius_ + 2, min, max));
        };
        const Rect face = within.face;
        return {{first(0, face.left, face.right), first(1, face.top, face.bottom), end(0, face.left, face.right),
                 end(1, face.top, face.bottom)},
                first(2, within.front, within.back),
                end(2, within.front, within.back)};
    }

    [[nodiscard]] bool holds(Voxel cell) const {
        Triple offset{cell.x - start_[0], cell.y - start_[1], cell.z - start_[2]};
        const double fraction = std::clamp(dot(offset, along_) / std::max(1.0, dot(along_, along_)), 0.0, 1.0);
        for (std::size_t axis = 0; axis < offset.size(); ++axis) offset[axis] -= fraction * along_[axis];
        return radius_ > 0 && dot(offset, offset) <= radius_ * radius_;
    }

private:
    using Triple = std::array<double, 3>;

    static double dot(const Triple& a, const Triple& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

    double radius_;
    Triple start_{};
    Triple along_{};
};

}  // namespace sandglyph::detail
