#pragma once

#include "app/sandbox/overlay.hpp"
#include "conversions.hpp"

namespace sandglyph::web {

/// Draws the marks over a scene on a canvas element, which it clears first.
class CanvasOverlay final : public app::OverlayCanvas {
public:
    CanvasOverlay(const val& canvas, float em);

    [[nodiscard]] Style style() const override { return {.em = em_}; }
    [[nodiscard]] bool has_space() const override { return marks_ < 4000; }

    void line(Vec2 from, Vec2 to, Colour colour, float width) override;
    void rectangle(Vec2 top_left, Vec2 bottom_right, Colour colour, float width) override;
    void filled_rectangle(Vec2 top_left, Vec2 bottom_right, Colour colour) override;
    void circle(Vec2 centre, float radius, Colour colour, float width) override;
    void filled_circle(Vec2 centre, float radius, Colour colour) override;
    void polygon(std::span<const Vec2> corners, Colour fill, Colour outline) override;
    void number(Vec2 top_left, int value) override;

private:
    void trace(std::span<const Vec2> points);
    void trace_rectangle(Vec2 top_left, Vec2 bottom_right);
    void trace_circle(Vec2 centre, float radius);
    void stroke(Colour colour, float width);
    void fill(Colour colour);

    val context_;
    float em_;
    int marks_ = 0;
};

}  // namespace sandglyph::web
