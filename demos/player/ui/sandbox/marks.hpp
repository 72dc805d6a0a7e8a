#pragma once

#include "ui/window/theme.hpp"
#include "world/materials.hpp"

// What is drawn over a scene, flat or in a box.
namespace sandglyph::player {

[[nodiscard]] inline ImDrawList& marks() {
    return *ImGui::GetBackgroundDrawList();
}

/// Within the 16-bit indices of a draw list.
[[nodiscard]] inline bool marks_have_room() {
    return marks().VtxBuffer.Size < 56'000;
}

/// In pixels.
[[nodiscard]] inline float source_marker_radius() {
    return em(0.4F);
}

[[nodiscard]] inline ImU32 preview_colour(Material material, std::uint8_t alpha = 110) {
    Colour colour = material == Material::empty ? Colour{255, 255, 255} : detail::row_of(material).look.lit;
    colour.a = alpha;
    return to_imgui(colour);
}

inline void draw_number(ImVec2 corner, int number) {
    const std::string text = std::to_string(number);
    const ImVec2 size = ImGui::CalcTextSize(text.c_str());
    marks().AddRectFilled({corner.x - em(0.15F), corner.y}, {corner.x + size.x + em(0.15F), corner.y + size.y},
                          theme::card, em(0.2F));
    marks().AddText(corner, theme::text, text.c_str());
}

/// Light on dark, so that it shows on any material.
inline void draw_ring(ImVec2 centre, float radius, ImU32 colour = IM_COL32(255, 255, 255, 225)) {
    marks().AddCircle(centre, radius, IM_COL32(0, 0, 0, 150), 0, em(0.22F));
    marks().AddCircle(centre, radius, colour, 0, em(0.1F));
}

}  // namespace sandglyph::player
