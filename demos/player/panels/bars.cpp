#include "panels/bars.hpp"

#include "base/rects.hpp"
#include "panels/palette.hpp"
#include "window/theme.hpp"
#include "world/materials.hpp"

#include <algorithm>
#include <string>

namespace player {
namespace {

/// Continues the row if a group of this width fits, and with `at_right` puts it against the right edge.
bool continue_row(float width, bool at_right = false) {
    ImGui::SameLine(0, em(1));
    const float spare = ImGui::GetContentRegionAvail().x - width;
    if (spare < 0) ImGui::NewLine();
    if (spare > 0 && at_right) ImGui::SetCursorPosX(ImGui::GetCursorPosX() + spare);
    return spare >= 0;
}

void lay_out_time(Workbench& bench) {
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

    Editor::Speed& speed = editor.speed();
    continue_row(em(13));
    controls.slider("%d steps a second", speed.steps_per_second, 1, Editor::Speed::fastest, em(10));
    ImGui::SameLine();
    if (controls.button("2×", {.selected = speed.doubled, .tip = "Double speed (D)"})) speed.doubled = !speed.doubled;
}

}  // namespace

Request lay_out_top_bar(Workbench& bench) {
    Editor& editor = bench.editor;
    Controls& controls = bench.controls;
    const float width = em(3.6F);
    const float pitch = width + ImGui::GetStyle().ItemSpacing.x;
    lay_out_time(bench);

    continue_row(2 * pitch + width);
    if (controls.button("Undo", {.width = width, .enabled = editor.can_undo(), .tip = "Ctrl+Z"})) editor.undo();
    ImGui::SameLine();
    if (controls.button("Redo", {.width = width, .enabled = editor.can_redo(), .tip = "Ctrl+Y"})) editor.redo();
    ImGui::SameLine();
    if (controls.button("Clear", {.width = width, .tip = "Empty the scene (Delete)"})) bench.clear();

    Request request = Request::none;
    continue_row(pitch + width, true);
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
    const float pitch = std::min(em(8.5F), ImGui::GetWindowWidth() / 4);
    const bool named = pitch > em(7);
    float column = pitch + em(1.6F);
    for (const auto& offer : offered_materials) {
        if (offer.value == sandglyph::Material::empty) continue;
        ImGui::SameLine(column);
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        ImGui::GetWindowDrawList()->AddCircleFilled({corner.x - em(0.6F), corner.y + em(0.52F)}, em(0.28F),
                                                    to_imgui(sandglyph::detail::row_of(offer.value).lit));
        label((named ? std::string{offer.label} + " " : "") + std::to_string(scene.count(offer.value)), theme::text);
        column += pitch;
    }
    std::string place = caption_of(scene.size());
    if (cursor && sandglyph::detail::contains(sandglyph::detail::rect_of(scene.size()), *cursor)) {
        place = std::to_string(cursor->x) + ", " + std::to_string(cursor->y) + "  of  " + place;
    }
    if (continue_row(ImGui::CalcTextSize(place.c_str()).x, true)) label(place, theme::quiet);
}

}  // namespace player
