#pragma once

#include "app/word/shape_drag.hpp"
#include "app/word/word_model.hpp"

#include <optional>

namespace sandglyph::player {

/// Where a canvas is drawn in the window.
struct Placement {
    Size canvas;
    Vec2 corner;
    float scale = 1;

    [[nodiscard]] Vec2 to_window(Vec2 point) const { return corner + point * scale; }
    [[nodiscard]] Vec2 to_canvas(Vec2 point) const { return (point - corner) / scale; }
};

/// The outline round the shape in the preview, by which it is moved and sized, and the guides for that.
class ShapeHandles {
public:
    /// `area` is the part of the window that shows the picture. Returns whether the shape is being dragged.
    bool lay_out(app::WordModel& model, Rect area, const Placement& placement, bool shows_guides);

private:
    std::optional<app::ShapeDrag> drag_;
    Placement placement_;
    std::size_t slide_ = 0;
};

}  // namespace sandglyph::player
