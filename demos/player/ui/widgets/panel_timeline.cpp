#include "ui/widgets/panel_form.hpp"
#include "ui/window/theme.hpp"

#include <algorithm>
#include <cmath>

namespace sandglyph::player {
namespace {

using Timeline = app::Form::Timeline;

/// A point of the last item, from fractions of its size.
ImVec2 point_in_item(float x, float y) {
    const ImVec2 corner = ImGui::GetItemRectMin();
    const ImVec2 size = ImGui::GetItemRectSize();
    return {std::floor(corner.x + size.x * x), std::floor(corner.y + size.y * y)};
}

void draw_mark(const Timeline::Mark& mark) {
    if (em(mark.min_width) > ImGui::GetItemRectSize().x) return;
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const ImVec2 from = point_in_item(mark.left, mark.top);
    const ImVec2 to = point_in_item(mark.right, mark.bottom);
    if (mark.text.empty()) return canvas.AddRectFilled(from, {std::max(to.x, from.x + 1), to.y}, to_imgui(mark.colour));
    if (ImGui::CalcTextSize(mark.text.c_str()).x + em(0.4F) > to.x - from.x) return;
    const ImVec2 corner{from.x + em(0.4F), std::floor((from.y + to.y - em(1)) / 2)};
    canvas.AddText(corner, to_imgui(mark.colour), mark.text.c_str());
}

std::optional<std::size_t> handle_under_pointer(const Timeline& timeline) {
    const ImVec2 pointer = ImGui::GetIO().MousePos;
    const auto distance = [&](const Timeline::Handle& handle) {
        return std::abs(point_in_item(static_cast<float>(handle.frame) / static_cast<float>(timeline.frames), 0).x -
                        pointer.x);
    };
    const auto nearest = std::ranges::min_element(timeline.handles, {}, distance);
    if (!ImGui::IsItemHovered() || pointer.y < point_in_item(0, Timeline::ruler).y || distance(*nearest) > em(0.5F))
        return std::nullopt;
    return static_cast<std::size_t>(nearest - timeline.handles.begin());
}

}  // namespace

std::optional<Timeline::Drag> PanelForm::timeline(const Timeline& timeline) {
    const float width = next_cell();
    const auto frames = static_cast<float>(timeline.frames);
    float position = static_cast<float>(timeline.position) / frames;
    const bool moved = track("Timeline", position, width, 1 / frames, em(timeline_height));
    std::ranges::for_each(timeline.marks, draw_mark);

    const bool is_held = ImGui::IsItemActive();
    const bool was_held = is_held ? !ImGui::IsItemActivated() : ImGui::IsItemDeactivated();
    if (!was_held) held_handle_ = handle_under_pointer(timeline);
    if (held_handle_ && held_handle_ < timeline.handles.size()) show_tip(timeline.handles[*held_handle_].tip);
    if (held_handle_ && (is_held || was_held)) {
        const float dragged = ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0).x / width;
        return Timeline::Drag{held_handle_, static_cast<int>(std::lround(dragged * frames)), !is_held};
    }
    if (!moved && !is_held) return std::nullopt;
    return Timeline::Drag{{}, static_cast<int>(std::lround(position * frames)), !is_held};
}

}  // namespace sandglyph::player
