#include "ui/sandbox/bars.hpp"

#include "app/panels/sandbox_panels.hpp"
#include "ui/window/theme.hpp"

#include <algorithm>
#include <cmath>
#include <string>

namespace sandglyph::player {
namespace {

/// Continues the row if a group of this width fits, and with `at_right` puts it against the right edge.
bool continue_row(float width, bool at_right = false) {
    ImGui::SameLine(0, em(1));
    const float spare = ImGui::GetContentRegionAvail().x - width;
    if (spare < 0) ImGui::NewLine();
    if (spare > 0 && at_right) ImGui::SetCursorPosX(ImGui::GetCursorPosX() + spare);
    return spare >= 0;
}

void lay_out_time(SandboxContext& context) {
    app::Editor& editor = context.editor;
    Controls& controls = context.controls;
    const bool running = editor.running();
    if (controls.button(running ? "Pause###run" : "Run###run",
                        {.width = em(4.4F), .selected = !running, .tip = "Key P"})) {
        editor.set_running(!running);
    }
    ImGui::SameLine();
    if (controls.button("Step", {.tip = "One step (N)"})) editor.step();
    ImGui::SameLine();
    if (controls.button("Replay", {.tip = "From the start, with your edits (R)"})) context.replay();

    app::Editor::Speed& speed = editor.speed();
    continue_row(em(17.8F));
    controls.slider("%d frames a second", speed.frames_per_second, 1, app::Editor::Speed::fastest, em(9.6F));
    ImGui::SameLine();
    controls.slider("Steps a frame: %d", speed.steps_per_frame, 1, app::Editor::Speed::max_steps, em(8));
}

void lay_out_scrubber(SandboxContext& context, float width) {
    const app::Recording& recording = context.editor.recording();
    const std::uint64_t step = recording.step_of(context.editor.scene());
    const auto length = static_cast<double>(recording.length());
    const auto before = static_cast<float>(length > 0 ? static_cast<double>(step) / length : 1);
    float fraction = before;
    const std::string label = "Timeline  " + std::to_string(step) + " of " + std::to_string(recording.length());
    if (context.controls.bar(label, theme::text, fraction, 0, width) || ImGui::IsItemActivated()) {
        // Rounding away from the old position makes a key move the timeline by at least one step.
        const double wanted = static_cast<double>(fraction) * length;
        context.scrub(static_cast<std::uint64_t>(fraction > before ? std::ceil(wanted) : wanted));
    }
}

}  // namespace

Request lay_out_top_bar(SandboxContext& context) {
    app::Editor& editor = context.editor;
    Controls& controls = context.controls;
    const float width = em(3.6F);
    const float pitch = width + ImGui::GetStyle().ItemSpacing.x;
    lay_out_time(context);

    continue_row(2 * pitch + width);
    if (controls.button("Undo", {.width = width, .enabled = editor.can_undo(), .tip = "Ctrl+Z"})) context.undo();
    ImGui::SameLine();
    if (controls.button("Redo", {.width = width, .enabled = editor.can_redo(), .tip = "Ctrl+Y"})) context.redo();
    ImGui::SameLine();
    if (controls.button("Clear", {.width = width, .tip = "Empty the scene (Delete)"})) context.clear();

    Request request = Request::none;
    continue_row(em(11));
    lay_out_scrubber(context, std::max(em(11), ImGui::GetContentRegionAvail().x - pitch - width - em(1.1F)));
    continue_row(pitch + width, true);
    if (controls.button("Help", {.width = width, .tip = "The keys (H)"})) request = Request::toggle_help;
    ImGui::SameLine();
    if (controls.button("Word", {.width = width, .tip = "Switch to the word (M)"})) request = Request::switch_screen;
    return request;
}

void lay_out_status_bar(const SandboxContext& context, std::optional<Voxel> cursor) {
    const Scene& scene = context.editor.scene();
    const auto label = [](const std::string& text, ImU32 colour) {
        ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(colour), "%s", text.c_str());
    };
    label("Step " + std::to_string(scene.step_number()), theme::text);
    const std::vector<Material> shown = app::materials_to_count(scene);
    // The counts stand in columns, so that nothing shifts as they change.
    const float first = std::min(em(8.5F), ImGui::GetWindowWidth() / 4);
    const float pitch = std::min(em(8.5F), (ImGui::GetWindowWidth() - first - em(1)) /
                                               static_cast<float>(std::max<std::size_t>(shown.size(), 1)));
    const bool named = pitch > em(7);
    for (float column = first + em(1.6F); const Material material : shown) {
        ImGui::SameLine(column);
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        ImGui::GetWindowDrawList()->AddCircleFilled({corner.x - em(0.6F), corner.y + em(0.52F)}, em(0.28F),
                                                    to_imgui(scene.materials()[material].colour));
        const std::size_t count = scene.count(material);
        const std::string in_full = app::caption_of(scene.materials()[material]) + " " + std::to_string(count);
        std::string text = named ? in_full : std::to_string(count);
        if (count >= 1000 && ImGui::CalcTextSize(text.c_str()).x > pitch - em(1.1F))
            text.replace(text.size() - 3, 3, "k");
        label(text, theme::text);
        if (text != in_full && ImGui::IsItemHovered()) show_tip(in_full);
        column += pitch;
    }
    const bool box = scene.depth() > 0;
    std::string size_text = app::caption_of(scene.size(), scene.depth());
    if (cursor && context.on_grid(*cursor)) {
        size_text = std::to_string(cursor->x) + ", " + std::to_string(cursor->y) +
                    (box ? ", " + std::to_string(cursor->z) : "") + "  of  " + size_text;
    }
    if (continue_row(ImGui::CalcTextSize(size_text.c_str()).x, true)) label(size_text, theme::quiet);
}

}  // namespace sandglyph::player
