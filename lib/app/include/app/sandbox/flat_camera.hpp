#pragma once

#include "base/vec2.hpp"

#include <sandglyph/types.hpp>

namespace sandglyph::app {

/// Where a flat grid lies in the window: fitted to its area at first, and then zoomed and panned.
class FlatCamera {
public:
    static constexpr float zoom_step = 1.5F;

    /// Sets the part of the window that shows the grid. A grid of a new size is fitted to it again.
    void frame(Rect area, Size grid);

    [[nodiscard]] Rect area() const { return area_; }
    [[nodiscard]] float zoom() const { return zoom_; }
    /// Returns the side of a cell in pixels.
    [[nodiscard]] float cell_size() const;

    /// Turns a position in cells into one in the window's pixels.
    [[nodiscard]] Vec2 to_window(Vec2 position) const;
    [[nodiscard]] Vec2 centre_of(Point cell) const;
    /// The cell may be outside the grid.
    [[nodiscard]] Point cell_at(Vec2 pixel) const;
    /// Returns the middle of the area.
    [[nodiscard]] Vec2 middle() const;

    void fit();
    /// Zooms about a pixel, so that what is under it stays there.
    void zoom_by(float factor, Vec2 pixel);
    void pan_by(Vec2 pixels);
    /// Pans just enough to show a cell.
    void reveal(Point cell);

private:
    Rect area_{0, 0, 1, 1};
    Size grid_{1, 1};
    float zoom_ = 1;
    Vec2 centre_{0.5F, 0.5F};  ///< the position, in cells, that lies at the middle of the area
};

}  // namespace sandglyph::app
