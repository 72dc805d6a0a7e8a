#pragma once

#include <imgui.h>

namespace player {

namespace theme {

inline constexpr ImU32 card = IM_COL32(24, 20, 24, 240);
inline constexpr ImU32 line = IM_COL32(62, 51, 50, 255);
inline constexpr ImU32 text = IM_COL32(238, 229, 215, 255);
inline constexpr ImU32 accent = IM_COL32(238, 180, 104, 255);

}  // namespace theme

/// A length in heights of the panels' font, which follows the screen's density.
[[nodiscard]] inline float em(float count) {
    return count * ImGui::GetFontSize();
}

/// Sets Dear ImGui's font, colours and spacing.
void apply_theme(float scale);

}  // namespace player
