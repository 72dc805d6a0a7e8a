#include "ui/word/shape_handles.hpp"

#include "ui/window/theme.hpp"

namespace sandglyph::player {
namespace {

void draw_outline(Vec2 top_left, Vec2 bottom_right, ImU32 colour) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    // The dark line under the light one keeps it visible on any backdrop.
    stroke_rectangle(canvas, to_imgui(top_left), to_imgui(bottom_right), IM_COL32(0, 0, 0, 110), em(0.2F));
    stroke_rectangle(canvas, to_imgui(top_left), to_imgui(bottom_right), colour, em(0.07F));
    for (const float x : {top_left.x, bottom_right.x}) {
        for (const float y : {top_left.y, bottom_right.y}) {
            canvas.AddCircleFilled({x, y}, em(0.4F), theme::on_accent);
            canvas.AddCircleFilled({x, y}, em(0.32F), colour);
        }
    }
}

void draw_guides(const Placement& placement) {
    const auto at = [&](float x, float y) {
        const Vec2 size = to_vec2(placement.canvas.width, placement.canvas.height);
        return to_imgui(placement.to_window({x * size.x, y * size.y}));
    };
    constexpr ImU32 colour = IM_COL32(40, 190, 230, 190);
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    stroke_rectangle(canvas, at(0.05F, 0.05F), at(0.95F, 0.95F), colour, 1);
    canvas.AddLine(at(0.5F, 0), at(0.5F, 1), colour);
    canvas.AddLine(at(0, 0.5F), at(1, 0.5F), colour);
}

}  // namespace

bool ShapeHandles::lay_out(app::WordModel& model, Rect area, const Placement& placement, bool shows_guides) {
    using Grip = app::ShapeDrag::Grip;
    if (area.empty()) return false;
    const ImVec2 size = to_imgui(to_vec2(area.width(), area.height()));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    begin_panel("picture", to_imgui(to_vec2(area.left, area.top)), size,
                ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar();
    ImGui::InvisibleButton("shape", size);
    if (shows_guides) draw_guides(placement);

    const Effect& effect = model.preview.effect();
    const Rect shape = effect.word_bounds();
    // The preview may be rebuilt at another size during a drag, which goes on in the pixels that it began in.
    if (!drag_) placement_ = placement;
    const Vec2 pointer = placement_.to_canvas({ImGui::GetIO().MousePos.x, ImGui::GetIO().MousePos.y});
    const Grip grip =
        ImGui::IsItemHovered() ? app::ShapeDrag::grip_at(pointer, shape, em(0.7F) / placement.scale) : Grip::none;
    if (ImGui::IsItemActivated() && grip != Grip::none) {
        slide_ = effect.slide();
        drag_.emplace(model.settings, slide_, placement.canvas, shape, pointer, grip);
        model.preview.show_slide(slide_);
    } else if (!ImGui::IsItemActive()) {
        drag_.reset();
    } else if (const ImVec2 moved = ImGui::GetIO().MouseDelta; drag_ && (moved.x != 0 || moved.y != 0)) {
        drag_->move_to(pointer, model.settings.options);
        model.apply(slide_);
    }

    if (drag_) {
        draw_outline(placement_.to_window(drag_->top_left()), placement_.to_window(drag_->bottom_right()),
                     theme::accent);
    } else if (ImGui::IsItemHovered()) {
        draw_outline(placement.to_window(to_vec2(shape.left, shape.top)),
                     placement.to_window(to_vec2(shape.right, shape.bottom)),
                     grip == Grip::none ? theme::quiet : theme::focus);
    }
    ImGui::End();
    return drag_.has_value();
}

}  // namespace sandglyph::player
