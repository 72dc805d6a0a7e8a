#include "ui/word/timeline_bar.hpp"

#include "app/word/retiming.hpp"
#include "base/names.hpp"
#include "base/range.hpp"
#include "ui/window/theme.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace sandglyph::player {
namespace {

constexpr std::array phase_colours{IM_COL32(112, 82, 48, 255), IM_COL32(104, 60, 46, 255), IM_COL32(76, 52, 62, 255),
                                   IM_COL32(56, 52, 66, 255), IM_COL32(54, 78, 84, 255)};

void draw_phase(Phase phase, ImVec2 top_left, ImVec2 bottom_right) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(top_left, bottom_right, phase_colours.at(static_cast<std::size_t>(phase)), em(0.2F));
    const std::string name{detail::name_of(phase)};
    const ImVec2 size = ImGui::CalcTextSize(name.c_str());
    // A short phase shows as much of its name as fits.
    canvas.PushClipRect(top_left, bottom_right, true);
    canvas.AddText({std::max(top_left.x + em(0.15F), (top_left.x + bottom_right.x - size.x) / 2),
                    (top_left.y + bottom_right.y - size.y) / 2},
                   theme::text, name.c_str());
    canvas.PopClipRect();
}

/// The phase whose end the pointer is on. The track must be the last item.
std::optional<std::size_t> edge_under_pointer(const app::PhaseTimeline& timeline, float width) {
    const float x = ImGui::GetIO().MousePos.x - ImGui::GetItemRectMin().x;
    const auto distance = [&](const PhaseSpan& span) { return std::abs(width * timeline.fraction_of(span.end) - x); };
    const auto nearest = std::ranges::min_element(timeline.phases(), {}, distance);
    if (!ImGui::IsItemHovered() || distance(*nearest) > em(0.4F)) return std::nullopt;
    return static_cast<std::size_t>(nearest - timeline.phases().begin());
}

void draw_marker(float x, float half_width, ImU32 colour) {
    ImGui::GetWindowDrawList()->AddRectFilled({x - half_width, ImGui::GetItemRectMin().y - em(0.2F)},
                                              {x + half_width, ImGui::GetItemRectMax().y + em(0.2F)}, colour, em(0.1F));
}

}  // namespace

bool TimelineBar::drag_edge(WordContext& context, const app::PhaseTimeline& timeline, float width) {
    const float pointer = ImGui::GetIO().MousePos.x;
    const auto hovered = drag_ || (ImGui::IsItemActive() && !ImGui::IsItemActivated())
                             ? std::nullopt
                             : edge_under_pointer(timeline, width);
    if (hovered && ImGui::IsItemActivated()) drag_ = {timeline, *hovered, pointer};
    if (!drag_ && !hovered) return false;

    const app::PhaseTimeline& timed = drag_ ? drag_->timeline : timeline;
    const PhaseSpan span = timed.phases()[drag_ ? drag_->phase : *hovered];
    const double moved = drag_ && ImGui::IsMousePosValid() ? (pointer - drag_->start_x) / width : 0;
    constexpr double steps_in_a_second = 10;
    const Seconds dragged_to = span.end - span.start + timed.length() * moved;
    const Seconds length{std::max(1.0, std::round(dragged_to.count() * steps_in_a_second)) / steps_in_a_second};
    const auto along =
        static_cast<float>(((moved != 0 ? span.start + length : span.end) - timed.start()) / timed.length());
    draw_marker(ImGui::GetItemRectMin().x + width * along, em(0.15F), theme::accent);
    show_tip(app::caption_from(detail::name_of(span.phase)) + ", " + detail::format_number(length.count()) + " s" +
             (drag_ ? "" : ". Drag to time it"));
    if (!drag_ || ImGui::IsItemActive()) return drag_.has_value();
    if (moved != 0) {
        app::retime(context.settings, timed, drag_->phase, length);
        context.apply();
    }
    drag_.reset();
    return false;
}

bool TimelineBar::lay_out(WordContext& context, float width) {
    Effect& effect = context.preview.effect();
    const auto timeline = app::PhaseTimeline::to_scrub(effect);
    float fraction = timeline.fraction_of(effect.time());
    const bool moved = context.controls.track("Timeline", fraction, width);

    const ImVec2 top_left = ImGui::GetItemRectMin();
    const ImVec2 bottom_right = ImGui::GetItemRectMax();
    const auto x_of = [&](Seconds time) { return std::floor(top_left.x + width * timeline.fraction_of(time)); };
    for (const PhaseSpan& span : timeline.phases())
        draw_phase(span.phase, {x_of(span.start), top_left.y}, {x_of(span.end) - 1, bottom_right.y});
    if (!drag_edge(context, timeline, width) && moved) effect.seek(timeline.time_at(fraction));
    draw_marker(x_of(effect.time()), em(0.1F), theme::focus);
    const bool dragged = ImGui::IsItemActive();

    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    ImGui::Text("%.1f / %.1f s", std::max(0.0, (effect.time() - timeline.start()).count()), timeline.length().count());
    return dragged;
}

}  // namespace sandglyph::player
