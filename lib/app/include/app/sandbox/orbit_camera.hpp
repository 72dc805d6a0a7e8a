#pragma once

#include "base/vec2.hpp"

#include <sandglyph/box_view.hpp>

namespace sandglyph::detail {
class Projection;
}

namespace sandglyph::app {

/// Where a box lies in the window and how it is turned, and the level in which its brush moves.
class OrbitCamera {
public:
    /// Sets the part of the window that shows the box, whose width, height and depth are `extent`. In a box of a new
    /// size, the brush's level starts a third of the way down.
    void frame(Rect area, Voxel extent);

    [[nodiscard]] BoxView& view() { return view_; }
    [[nodiscard]] bool& turntable() { return turntable_; }
    /// The level is a row of cells, counted from the top.
    [[nodiscard]] int level() const { return level_; }
    /// Returns the side of a cell in pixels, as it is when seen square on.
    [[nodiscard]] float cell_size() const;

    /// Returns the pixel of a cell's top left corner at the front.
    [[nodiscard]] Vec2 corner_of(Voxel cell) const;
    [[nodiscard]] Vec2 centre_of(Voxel cell) const;
    /// Returns the cell of a row that is under a pixel. The cell may be outside the box.
    [[nodiscard]] Voxel cell_at(Vec2 pixel, int row) const;
    /// Returns the move within the level that looks most like a direction on the screen.
    [[nodiscard]] Voxel stride_toward(Point direction) const;

    /// Turns the turntable, if it is on. Returns whether the view has changed.
    bool update(Seconds elapsed);
    void fit();
    void zoom_by(float factor);
    /// Turns the box as if it were dragged by some pixels.
    void turn_by(Vec2 pixels);
    void set_level(int row);

private:
    [[nodiscard]] detail::Projection projection() const;

    BoxView view_;
    Voxel extent_{1, 1, 1};
    Vec2 corner_;
    int level_ = 0;
    bool turntable_ = false;
};

}  // namespace sandglyph::app
