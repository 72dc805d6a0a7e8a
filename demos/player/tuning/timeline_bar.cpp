#include "tuning/timeline_bar.hpp"

#include "options/names.hpp"
#include "window/theme.hpp"

#include <array>

namespace player {
namespace {

using namespace sandglyph;

constexpr std::array phase_colours{IM_COL32(112, 82, 48, 255), IM_COL32(104, 60, 46, 255), IM_COL32(76, 52, 62, 255),
                                   IM_COL32(56, 52, 66, 255), IM_COL32(54, 78, 84, 255)};

void draw_phase(Phase phase, ImVec2 near, ImVec2 far) {
    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(near, far, phase_colours.at(static_cast<std::size_t>(phase)), em(0.2F));
    const std::string name{detail::name_of(phase)};
    const ImVec2 size = ImGui::CalcTextSize(name.c_str());
    // A short phase shows as much of its name as fits.
    canvas.PushClipRect(near, far, true);
    canvas.AddText({std::max(near.x + em(0.15F), (near.x + far.x - size.x) / 2), (near.y + far.y - size.y) / 2},
                   theme::text, name.c_str());
    canvas.PopClipRect();
}

}  // namespace

bool lay_out_timeline(Tuner& tuner, float width) {
    Effect& effect = tuner.stage.effect();
    const std::vector<PhaseSpan> phases = tuner.stage.playhead().phases_of_turn();
    const Seconds start = phases.front().start;
    const Seconds length = phases.back().end - start;
    const auto share_of = [&](Seconds time) {
        return static_cast<float>(std::clamp((time - start) / length, 0.0, 1.0));
    };

    float share = share_of(effect.time());
    // The very end belongs to the next turn.
    if (tuner.controls.track("timeline", share, width))
        effect.seek(start + (length - detail::to_seconds(1)) * static_cast<double>(share));
    const ImVec2 near = ImGui::GetItemRectMin();
    const ImVec2 far = ImGui::GetItemRectMax();
    const auto x_of = [&](Seconds time) { return std::floor(near.x + width * share_of(time)); };
    for (const PhaseSpan& span : phases)
        draw_phase(span.phase, {x_of(span.start), near.y}, {x_of(span.end) - 1, far.y});
    const float now = x_of(effect.time());
    ImGui::GetWindowDrawList()->AddRectFilled({now - em(0.1F), near.y - em(0.2F)}, {now + em(0.1F), far.y + em(0.2F)},
                                              theme::focus, em(0.1F));
    const bool dragged = ImGui::IsItemActive();

    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    ImGui::Text("%.1f / %.1f s", std::max(0.0, (effect.time() - start).count()), length.count());
    return dragged;
}

}  // namespace player
