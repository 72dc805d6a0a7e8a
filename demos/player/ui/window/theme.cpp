#include "ui/window/theme.hpp"

#include <array>
#include <cmath>
#include <initializer_list>
#include <span>

namespace sandglyph::player {

std::span<const unsigned char> panel_font();  // compiled in by the build

namespace {

void load_font(float scale) {
    // The atlas has Latin, Greek and Cyrillic, for the names and words that people type.
    static constexpr auto letters =
        std::to_array<ImWchar>({0x20, 0x17f, 0x386, 0x3ce, 0x400, 0x45f, 0x2013, 0x2026, 0});
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = 2;
    // The cast is safe, since Dear ImGui never writes to a font that it does not own.
    auto* bytes = const_cast<unsigned char*>(panel_font().data());
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(bytes, static_cast<int>(panel_font().size()), std::round(17 * scale),
                                               &config, letters.data());
}

void set_colour(ImU32 colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) ImGui::GetStyle().Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
}

}  // namespace

void apply_theme(float scale) {
    load_font(scale);
    set_colour(theme::text, {ImGuiCol_Text});
    set_colour(theme::quiet, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
    set_colour(theme::panel, {ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg});
    set_colour(theme::backdrop, {ImGuiCol_PopupBg});
    set_colour(theme::line, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab});
    set_colour(theme::control, {ImGuiCol_Button, ImGuiCol_FrameBg, ImGuiCol_Header});
    set_colour(theme::hovered,
               {ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive,
                ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrabHovered});
    set_colour(theme::accent, {ImGuiCol_CheckMark});
#if IMGUI_VERSION_NUM >= 19280
    set_colour(theme::control, {ImGuiCol_CheckboxSelectedBg});
#endif
    set_colour(theme::tint, {ImGuiCol_TextSelectedBg});
    // A slider is drawn as a bar: a knob would hide its caption.
    set_colour(0, {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});

    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {14, 8};
    style.FramePadding = {10, 6};
    style.ItemSpacing = {6, 6};
    style.ItemInnerSpacing = {8, 4};
    style.WindowBorderSize = 0;
    style.FrameRounding = style.GrabRounding = style.PopupRounding = style.ChildRounding = 5;
    style.ScrollbarSize = 11;
    style.ScaleAllSizes(scale);
}

void begin_panel(const char* name, ImVec2 corner, ImVec2 size, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos(corner);
    ImGui::SetNextWindowSize(size);
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove);
}

void begin_padded_child(const char* name, ImVec2 size, float padding) {
    // The child gets a border with no colour, since that is the one way to ask for padding that every version has.
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding, padding});
    ImGui::PushStyleColor(ImGuiCol_Border, 0U);
    ImGui::BeginChild(name, size, true);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();
}

void show_text(std::string_view text, ImU32 colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::PushTextWrapPos();
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
}

void show_heading(std::string_view text) {
    ImGui::Dummy({0, em(0.2F)});
    show_text(text, theme::quiet);
}

void show_tip(std::string_view text) {
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(em(20));
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
}

float column_width(int count) {
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    return std::floor((ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(count) - gap);
}

}  // namespace sandglyph::player
