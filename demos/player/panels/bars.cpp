#include "panels/bars.hpp"

#include "base/rects.hpp"
#include "panels/palette.hpp"
#include "window/theme.hpp"
#include "world/materials.hpp"

#include <algorithm>
#include <string>

namespace player {
namespace {

/// Continues the row with its last `width` against the right edge, if there is room.
void align_right(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, ImGui::GetContentRegionAvail().x - width));
}

}  // namespace

Request lay_out_top_bar(Workbench& bench) {
    Editor& editor = bench.editor;
    Controls& controls = bench.controls;
    const bool running = editor.running();
    if (controls.button(running ? "Pause###run" : "Run###run",
                        {.width = em(4.4F), .selected = !running, .tip = "Key P"})) {
        editor.set_running(!running);
    }
    ImGui::SameLine();
    if (controls.button("Step", {.tip = "One step (N)"})) editor.step();
    ImGui::SameLine();
    if (controls.button("Replay", {.tip = "From the start, with your edits (R)"})) bench.replay();
    ImGui::SameLine(0, em(1.2F));
    controls.slider("%d steps a second", editor.speed().steps_per_second, 1, Editor::Speed::fastest, em(11));
    ImGui::SameLine();
    if (controls.button("2×", {.selected = editor.speed().doubled, .tip = "Double speed (D)"}))
        editor.speed().doubled = !editor.speed().doubled;
    ImGui::SameLine(0, em(1.2F));
    if (controls.button("Undo", {.enabled = editor.can_undo(), .tip = "Ctrl+Z"})) editor.undo();
    ImGui::SameLine();
    if (controls.button("Redo", {.enabled = editor.can_redo(), .tip = "Ctrl+Y"})) editor.redo();
    ImGui::SameLine();
    if (controls.button("Clear", {.tip = "Empty the scene (Delete)"})) editor.clear();

    Request request = Request::none;
    const float width = em(4.4F);
    align_right(2 * width + ImGui::GetStyle().ItemSpacing.x);
    if (controls.button("Help", {.width = width, .tip = "The keys (H)"})) request = Request::toggle_help;
    ImGui::SameLine();
    if (controls.button("Word", {.width = width, .tip = "Switch to the word (M)"})) request = Request::switch_screen;
    return request;
}

void lay_out_status_bar(const sandglyph::Scene& scene, std::optional<sandglyph::Point> cursor) {
    const auto label = [](const std::string& text, ImU32 colour) {
        ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(colour), "%s", text.c_str());
    };
    label("Step " + std::to_string(scene.step_number()), theme::text);
    // In columns, so that nothing shifts as the numbers change.
    float column = em(9);
    for (const auto& offer : offered_materials) {
        if (offer.value == sandglyph::Material::empty) continue;
        ImGui::SameLine(column);
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        ImGui::GetWindowDrawList()->AddCircleFilled({corner.x - em(0.6F), corner.y + em(0.52F)}, em(0.28F),
                                                    to_imgui(sandglyph::detail::row_of(offer.value).lit));
        label(offer.label + (" " + std::to_string(scene.count(offer.value))), theme::text);
        column += em(8.5F);
    }
    std::string place = std::to_string(scene.size().width) + " × " + std::to_string(scene.size().height);
    if (cursor && sandglyph::detail::contains(sandglyph::detail::rect_of(scene.size()), *cursor)) {
        place = std::to_string(cursor->x) + ", " + std::to_string(cursor->y) + "  of  " + place;
    }
    align_right(ImGui::CalcTextSize(place.c_str()).x);
    label(place, theme::quiet);
}

}  // namespace player
