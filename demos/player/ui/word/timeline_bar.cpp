#include "ui/word/timeline_bar.hpp"

#include "options/names.hpp"
#include "ui/window/theme.hpp"

#include <array>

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

}  // namespace

bool lay_out_timeline(WordContext& context, float width) {
    Effect& effect = context.preview.effect();
    const std::vector<PhaseSpan> phases = context.preview.playhead().phases_of_turn();
    const Seconds start = phases.front().start;
    const Seconds length = phases.back().end - start;
    const auto fraction_of = [&](Seconds time) {
        return static_cast<float>(std::clamp((time - start) / length, 0.0, 1.0));
    };

    float fraction = fraction_of(effect.time());
    // The very end belongs to the next turn.
    if (context.controls.track("timeline", fraction, width))
        effect.seek(start + (length - detail::to_seconds(1)) * static_cast<double>(fraction));
    const ImVec2 top_left = ImGui::GetItemRectMin();
    const ImVec2 bottom_right = ImGui::GetItemRectMax();
    const auto x_of = [&](Seconds time) { return std::floor(top_left.x + width * fraction_of(time)); };
    for (const PhaseSpan& span : phases)
        draw_phase(span.phase, {x_of(span.start), top_left.y}, {x_of(span.end) - 1, bottom_right.y});
    const float now = x_of(effect.time());
    ImGui::GetWindowDrawList()->AddRectFilled({now - em(0.1F), top_left.y - em(0.2F)},
                                              {now + em(0.1F), bottom_right.y + em(0.2F)}, theme::focus, em(0.1F));
    const bool dragged = ImGui::IsItemActive();

    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    ImGui::Text("%.1f / %.1f s", std::max(0.0, (effect.time() - start).count()), length.count());
    return dragged;
}

}  // namespace sandglyph::player
