#pragma once

#include "app/sandbox/overlay.hpp"
#include "ui/window/theme.hpp"

#include <string>

namespace sandglyph::player {

/// Draws the marks over a scene with Dear ImGui, above the scene's picture and below the panels.
class ImGuiOverlay final : public app::OverlayCanvas {
public:
    [[nodiscard]] Style style() const override { return {.em = em(1)}; }

    /// A draw list has 16-bit indices.
    [[nodiscard]] bool has_space() const override { return list().VtxBuffer.Size < 56'000; }

    void line(Vec2 from, Vec2 to, Colour colour, float width) override {
        list().AddLine(to_imgui(from), to_imgui(to), to_imgui(colour), width);
    }

    void rectangle(Vec2 top_left, Vec2 bottom_right, Colour colour, float width) override {
        list().AddRect(to_imgui(top_left), to_imgui(bottom_right), to_imgui(colour), 0, 0, width);
    }

    void filled_rectangle(Vec2 top_left, Vec2 bottom_right, Colour colour) override {
        list().AddRectFilled(to_imgui(top_left), to_imgui(bottom_right), to_imgui(colour));
    }

    void circle(Vec2 centre, float radius, Colour colour, float width) override {
        list().AddCircle(to_imgui(centre), radius, to_imgui(colour), 0, width);
    }

    void filled_circle(Vec2 centre, float radius, Colour colour) override {
        list().AddCircleFilled(to_imgui(centre), radius, to_imgui(colour));
    }

    void polygon(std::span<const Vec2> corners, Colour fill, Colour outline) override {
        for (const Vec2 corner : corners) list().PathLineTo(to_imgui(corner));
        list().PathFillConvex(to_imgui(fill));
        for (const Vec2 corner : corners) list().PathLineTo(to_imgui(corner));
        list().PathStroke(to_imgui(outline), ImDrawFlags_Closed, 1);
    }

    void number(Vec2 top_left, int value) override {
        const std::string text = std::to_string(value);
        const ImVec2 size = ImGui::CalcTextSize(text.c_str());
        list().AddRectFilled({top_left.x - em(0.15F), top_left.y},
                             {top_left.x + size.x + em(0.15F), top_left.y + size.y}, theme::card, em(0.2F));
        list().AddText(to_imgui(top_left), theme::text, text.c_str());
    }

private:
    [[nodiscard]] static ImDrawList& list() { return *ImGui::GetBackgroundDrawList(); }
};

}  // namespace sandglyph::player
