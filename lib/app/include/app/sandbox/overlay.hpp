#pragma once

#include "app/sandbox/sandbox_model.hpp"
#include "base/vec2.hpp"

#include <optional>
#include <span>

namespace sandglyph::app {

/// What a front end offers for drawing marks over the scene. Positions and widths are in the window's pixels.
class OverlayCanvas {
public:
    struct Style {
        float em = 16;                ///< the height of the front end's font, which the marks' sizes follow
        Colour frame{62, 51, 52};     ///< of a closed edge
        Colour muted{165, 151, 142};  ///< of a source that is turned off

        /// The ring of a source is as large as the area in which a click hits it.
        [[nodiscard]] float source_radius() const { return 0.4F * em; }
    };

    /// In place of the width of an outline, this fills a rectangle or a circle.
    static constexpr float filled = 0;

    virtual ~OverlayCanvas() = default;

    [[nodiscard]] virtual Style style() const = 0;
    /// A large shape takes thousands of marks. Once this is false, the rest of them are left out.
    [[nodiscard]] virtual bool has_space() const = 0;

    virtual void line(Vec2 from, Vec2 to, Colour colour, float width) = 0;
    virtual void rectangle(Vec2 top_left, Vec2 bottom_right, Colour colour, float width) = 0;
    virtual void circle(Vec2 centre, float radius, Colour colour, float width) = 0;
    /// The polygon is convex, and its outline is one pixel wide.
    virtual void polygon(std::span<const Vec2> corners, Colour fill, Colour outline) = 0;
    /// Draws the number of a source or an emitter, so that it can be read on any material.
    virtual void number(Vec2 top_left, int value) = 0;
};

/// Draws over a scene what is not part of its picture: the edges, the sources and emitters, and the tool at the cursor.
/// A box also gets the brush's level and its shadow. With `crosshair`, lines across a flat grid show where the cursor
/// is.
void draw_overlay(OverlayCanvas& canvas, SandboxModel& model, std::optional<Voxel> cursor, bool crosshair);

}  // namespace sandglyph::app
