#include "ui/word/timeline_bar.hpp"

#include "app/base/names.hpp"
#include "app/word/phase_timeline.hpp"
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
    const std::string name{app::Names<Phase>::of(phase)};
    const ImVec2 size = ImGui::CalcTextSize(name.c_str());
    // A short phase shows as much of its name as fits.
    canvas.PushClipRect(top_left, bottom_right, true);
    canvas.AddText({std::max(top_left.x + em(0.15F), (top_left.x + bottom_right.x - size.x) / 2),
                    (top_left.y + bottom_right.y - size.y) / 2},
                   theme::text, name.c_str());
    canvas.PopClipRect();
}

}  // namespace

bool lay_out_timeline(WordContext& context, float width) {
    Effect& effect = context.preview.effect();
    const app::PhaseTimeline timeline{effect};
    float fraction = timeline.fraction_of(effect.time());
    if (context.controls.track("timeline", fraction, width)) effect.seek(timeline.time_at(fraction));

    const ImVec2 top_left = ImGui::GetItemRectMin();
    const ImVec2 bottom_right = ImGui::GetItemRectMax();
    const auto x_of = [&](Seconds time) { return std::floor(top_left.x + width * timeline.fraction_of(time)); };
    for (const PhaseSpan& span : timeline.phases())
        draw_phase(span.phase, {x_of(span.start), top_left.y}, {x_of(span.end) - 1, bottom_right.y});
    const float now = x_of(effect.time());
    ImGui::GetWindowDrawList()->AddRectFilled({now - em(0.1F), top_left.y - em(0.2F)},
                                              {now + em(0.1F), bottom_right.y + em(0.2F)}, theme::focus, em(0.1F));
    const bool dragged = ImGui::IsItemActive();

    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    ImGui::Text("%.1f / %.1f s", std::max(0.0, (effect.time() - timeline.start()).count()), timeline.length().count());
    return dragged;
}

}  // namespace sandglyph::player
