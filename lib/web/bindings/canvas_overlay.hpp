#pragma once

#include "app/sandbox/overlay.hpp"
#include "conversions.hpp"

#include <array>
#include <numbers>

namespace sandglyph::web {

/// Draws the marks over a scene on a canvas element, which it clears first.
class CanvasOverlay final : public app::OverlayCanvas {
public:
    CanvasOverlay(const val& canvas, float em) : context_{canvas.call<val>("getContext", val{"2d"})}, em_{em} {
        context_.call<void>("clearRect", 0, 0, canvas["width"], canvas["height"]);
        context_.set("font", std::to_string(static_cast<int>(0.85F * em)) + "px sans-serif");
    }

    [[nodiscard]] Style style() const override { return {.em = em_}; }
    [[nodiscard]] bool has_space() const override { return marks_ < 4000; }

    void line(Vec2 from, Vec2 to, Colour colour, float width) override {
        trace(std::array{from, to});
        paint(colour, width);
    }

    void rectangle(Vec2 top_left, Vec2 bottom_right, Colour colour, float width) override {
        trace(std::array{top_left, Vec2{bottom_right.x, top_left.y}, bottom_right, Vec2{top_left.x, bottom_right.y}});
        paint(colour, width);
    }

    void circle(Vec2 centre, float radius, Colour colour, float width) override {
        context_.call<void>("beginPath");
        context_.call<void>("arc", centre.x, centre.y, std::max(radius, 0.0F), 0, 2 * std::numbers::pi);
        paint(colour, width);
    }

    void polygon(std::span<const Vec2> corners, Colour fill, Colour outline) override {
        trace(corners);
        paint(fill, filled);
        paint(outline, 1);
    }

    void number(Vec2 top_left, int value) override {
        const std::string text = std::to_string(value);
        const auto width = context_.call<val>("measureText", text)["width"].as<float>();
        rectangle({top_left.x - 0.15F * em_, top_left.y}, top_left + Vec2{width + 0.15F * em_, em_}, {25, 21, 26, 242},
                  filled);
        context_.set("fillStyle", val{"#eee5d7"});
        context_.call<void>("fillText", text, top_left.x, top_left.y + 0.8F * em_);
    }

private:
    void trace(std::span<const Vec2> points) {
        context_.call<void>("beginPath");
        for (const Vec2 point : points) context_.call<void>("lineTo", point.x, point.y);
        context_.call<void>("closePath");
    }

    /// Fills or outlines what has been traced.
    void paint(Colour colour, float width) {
        context_.set(width == filled ? "fillStyle" : "strokeStyle", to_css(colour));
        context_.set("lineWidth", width);
        context_.call<void>(width == filled ? "fill" : "stroke");
        ++marks_;
    }

    val context_;
    float em_;
    int marks_ = 0;
};

}  // namespace sandglyph::web
