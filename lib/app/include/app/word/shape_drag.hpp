#pragma once

#include "base/vec2.hpp"

#include <sandglyph/settings.hpp>

namespace sandglyph::app {

/// Moves a slide's shape as the pointer drags it, or sizes it about its centre as the pointer drags a corner. Positions
/// are in the pixels of the canvas.
class ShapeDrag {
public:
    enum class Grip { none, body, corner };

    /// What the pointer would take hold of. A corner is held from up to `reach` away.
    [[nodiscard]] static Grip grip_at(Vec2 pointer, Rect shape, float reach);

    ShapeDrag(Settings settings, std::size_t slide, Size canvas, Rect shape, Vec2 pointer, Grip grip);

    /// Changes the options to suit where the pointer now is.
    void move_to(Vec2 pointer, Options& options);

    /// Where the shape will stand.
    [[nodiscard]] Vec2 top_left() const { return centre_ - half_size_ * scale_; }
    [[nodiscard]] Vec2 bottom_right() const { return centre_ + half_size_ * scale_; }

private:
    Options start_;
    Options unanchored_;  ///< as they would show with no anchor
    bool is_logo_;
    Grip grip_;
    Vec2 canvas_;
    Vec2 half_size_;
    Vec2 centre_;
    Vec2 held_at_;  ///< from the centre
    float scale_ = 1;
};

}  // namespace sandglyph::app
