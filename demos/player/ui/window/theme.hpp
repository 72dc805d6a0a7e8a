#pragma once

#include "base/vec2.hpp"

#include <sandglyph/types.hpp>

#include <imgui.h>

#include <string_view>

namespace sandglyph::player {

namespace theme {

inline constexpr ImU32 backdrop = IM_COL32(0, 0, 0, 255);
inline constexpr ImU32 panel = IM_COL32(25, 21, 26, 255);
inline constexpr ImU32 card = IM_COL32(25, 21, 26, 242);
inline constexpr ImU32 control = IM_COL32(45, 38, 43, 255);
inline constexpr ImU32 hovered = IM_COL32(66, 55, 57, 255);
inline constexpr ImU32 line = IM_COL32(62, 51, 52, 255);
inline constexpr ImU32 text = IM_COL32(238, 229, 215, 255);
inline constexpr ImU32 quiet = IM_COL32(165, 151, 142, 255);
inline constexpr ImU32 accent = IM_COL32(238, 180, 104, 255);
inline constexpr ImU32 tint = IM_COL32(238, 180, 104, 70);
inline constexpr ImU32 on_accent = IM_COL32(38, 22, 10, 255);
inline constexpr ImU32 focus = IM_COL32(255, 255, 255, 255);
inline constexpr ImU32 good = IM_COL32(140, 208, 140, 255);
inline constexpr ImU32 bad = IM_COL32(255, 138, 118, 255);

}  // namespace theme

/// Turns a length in heights of the panels' font into pixels. The font follows the screen's density.
[[nodiscard]] inline float em(float count) {
    return count * ImGui::GetFontSize();
}

[[nodiscard]] inline ImVec2 to_imgui(Vec2 vector) {
    return {vector.x, vector.y};
}

[[nodiscard]] inline ImU32 to_imgui(Colour colour) {
    return IM_COL32(colour.r, colour.g, colour.b, colour.a);
}

/// Draws the path that a list holds as a closed line. Dear ImGui 1.92.8 swapped the flags and the width in such calls.
inline void stroke_closed_path(ImDrawList& list, ImU32 colour, float width) {
#if IMGUI_VERSION_NUM >= 19280
    list.PathStroke(colour, width, ImDrawFlags_Closed);
#else
    list.PathStroke(colour, ImDrawFlags_Closed, width);
#endif
}

inline void stroke_rectangle(ImDrawList& list, ImVec2 min, ImVec2 max, ImU32 colour, float width, float rounding = 0) {
    list.PathRect({min.x + 0.5F, min.y + 0.5F}, {max.x - 0.5F, max.y - 0.5F}, rounding);
    stroke_closed_path(list, colour, width);
}

[[nodiscard]] inline Colour from_imgui(ImU32 colour) {
    const auto channel = [&](unsigned shift) { return static_cast<std::uint8_t>(colour >> shift); };
    return {channel(IM_COL32_R_SHIFT), channel(IM_COL32_G_SHIFT), channel(IM_COL32_B_SHIFT), channel(IM_COL32_A_SHIFT)};
}

/// Sets Dear ImGui's font, colours and spacing.
void apply_theme(float scale);

/// Starts a panel with no title, at a fixed position. `ImGui::End` must follow.
void begin_panel(const char* name, ImVec2 corner, ImVec2 size, ImGuiWindowFlags flags = 0);
/// Starts a part of a panel that scrolls by itself. `ImGui::EndChild` must follow.
void begin_padded_child(const char* name, ImVec2 size, float padding);
/// Shows text that wraps at the panel's edge, and is never read as a format.
void show_text(std::string_view text, ImU32 colour = theme::text);
void show_heading(std::string_view text);
void show_tip(std::string_view text);
/// Returns the width of each of `count` controls that share a row.
[[nodiscard]] float column_width(int count);

}  // namespace sandglyph::player
