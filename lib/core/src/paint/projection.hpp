#pragma once

#include "base/limits.hpp"
#include "base/maths.hpp"
#include "base/voxels.hpp"

#include <sandglyph/box_view.hpp>

namespace sandglyph::detail {

/// Throws Error, naming the field, if one is out of range.
void check_view(const BoxView& view);

/// Maps a box's cells to the pixels of a view, and back.
class Projection {
public:
    Projection(const BoxView& view, Cuboid box);

    /// The length of a cell's side in pixels, when it is seen square on.
    [[nodiscard]] float scale() const { return scale_; }
    /// For each axis, 1 or -1: the way along it that leads toward the eye.
    [[nodiscard]] Voxel toward_eye() const { return toward_eye_; }

    /// The move in pixels that shows a move by some cells.
    [[nodiscard]] Vec2 along(Voxel cells) const {
        const auto x = static_cast<float>(cells.x);
        const auto z = static_cast<float>(cells.z);
        return {x * right_.x + z * back_.x, x * right_.y + static_cast<float>(cells.y) * down_ + z * back_.y};
    }
    /// The pixel at which a cell's top left front corner shows.
    [[nodiscard]] Vec2 corner_of(Voxel cell) const { return origin_ + along(cell); }
    [[nodiscard]] Vec2 middle_of(Voxel cell) const { return middle_ + along(cell); }
    /// The cell of row `y` whose middle shows nearest to a pixel. It may be outside the box.
    [[nodiscard]] Voxel cell_at(Vec2 pixel, int y) const;

private:
    float scale_;
    Vec2 right_;
    Vec2 back_;
    float down_;
    Vec2 origin_;
    Vec2 middle_;  ///< of the first cell
    Voxel toward_eye_;
};

}  // namespace sandglyph::detail
