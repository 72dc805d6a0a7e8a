#include "ui/widgets/panel_form.hpp"
#include "ui/window/theme.hpp"

#include <algorithm>
#include <cmath>

namespace sandglyph::player {
namespace {

float x_along_item(float fraction) {
    return std::floor(ImGui::GetItemRectMin().x + ImGui::GetItemRectSize().x * fraction);
}

void draw_span(const app::Form::Timeline::Span& span, float left, float right) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    const ImVec2 top_left{left, ImGui::GetItemRectMin().y};
    const ImVec2 bottom_right{right, ImGui::GetItemRectMax().y};
    canvas.AddRectFilled(top_left, bottom_right, to_imgui(span.colour), em(0.2F));
    const ImVec2 size = ImGui::CalcTextSize(span.name.c_str());
    // A short span shows as much of its name as fits.
    canvas.PushClipRect(top_left, bottom_right, true);
    canvas.AddText(
        {std::max(left + em(0.15F), (left + right - size.x) / 2), (top_left.y + bottom_right.y - size.y) / 2},
        theme::text, span.name.c_str());
    canvas.PopClipRect();
}

void draw_marker(float fraction, float half_width, ImU32 colour) {
    const float x = x_along_item(fraction);
    ImGui::GetWindowDrawList()->AddRectFilled({x - half_width, ImGui::GetItemRectMin().y - em(0.2F)},
                                              {x + half_width, ImGui::GetItemRectMax().y + em(0.2F)}, colour, em(0.1F));
}

std::optional<std::size_t> end_under_pointer(const app::Form::Timeline& timeline) {
    const auto distance = [](const auto& span) { return std::abs(x_along_item(span.end) - ImGui::GetIO().MousePos.x); };
    const auto nearest = std::ranges::min_element(timeline.spans, {}, distance);
    if (!ImGui::IsItemHovered() || distance(*nearest) > em(0.4F)) return std::nullopt;
    return static_cast<std::size_t>(nearest - timeline.spans.begin());
}

}  // namespace

std::optional<app::Form::Timeline::Drag> PanelForm::timeline(const Timeline& timeline) {
    const float width = std::max(em(2), next_cell() - em(6.2F));
    float position = timeline.position;
    const bool moved = track("Timeline", position, width, key_fraction);
    for (float start = 0; const Timeline::Span& span : timeline.spans) {
        draw_span(span, x_along_item(start), x_along_item(span.end) - 1);
        start = span.end;
    }
    std::optional<Timeline::Drag> drag = drag_end(timeline);
    if (!drag && (moved || ImGui::IsItemActive())) drag = {{}, position, !ImGui::IsItemActive()};
    draw_marker(timeline.position, em(0.1F), theme::focus);
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted(timeline.time.c_str());
    return drag;
}

std::optional<app::Form::Timeline::Drag> PanelForm::drag_end(const Timeline& timeline) {
    const bool is_scrubbed = ImGui::IsItemActive() && !ImGui::IsItemActivated();
    const std::optional<std::size_t> span = held_span_ || is_scrubbed ? held_span_ : end_under_pointer(timeline);
    held_span_ = ImGui::IsItemActive() ? span : std::nullopt;
    if (!span || *span >= timeline.spans.size()) return std::nullopt;

    const bool is_dragged = held_span_ || ImGui::IsItemDeactivated();
    const float moved = is_dragged ? ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0).x : 0;
    const float end = timeline.spans[*span].end + moved / ImGui::GetItemRectSize().x;
    draw_marker(end, em(0.15F), theme::accent);
    show_tip(timeline.spans[*span].tip);
    if (!is_dragged) return std::nullopt;
    return Timeline::Drag{span, end, !held_span_};
}

}  // namespace sandglyph::player
