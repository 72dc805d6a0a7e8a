#include "ui/sandbox/sandbox_screen.hpp"
#include "ui/window/theme.hpp"

#include <algorithm>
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

}  // namespace

void SandboxScreen::lay_out_top_bar(const app::FrontEndActions& actions) {
    const float width = em(3.6F);
    const float pitch = width + ImGui::GetStyle().ItemSpacing.x;
    form_.fixed_row({em(4.4F), em(3.2F), em(4.2F)});
    app::lay_out_transport(form_, model_);

    continue_row(em(18.4F));
    form_.fixed_row({em(10.2F), em(8)});
    app::lay_out_speed(form_, model_.editor.speed());

    continue_row(2 * pitch + width);
    form_.fixed_row({width, width, width});
    app::lay_out_history(form_, model_);

    continue_row(em(11));
    form_.fixed_row({std::max(em(11), ImGui::GetContentRegionAvail().x - pitch - width - em(1.1F))});
    app::lay_out_timeline(form_, model_);

    continue_row(pitch + width, true);
    form_.fixed_row({width, width});
    if (form_.button({.label = "Help", .tip = "The keys (H)"})) actions.help();
    if (form_.button({.label = "Word", .tip = "Switch to the word (M)"})) actions.switch_screen();
}

void SandboxScreen::lay_out_status_bar(std::optional<Voxel> cursor) const {
    const Scene& scene = model_.editor.scene();
    const auto label = [](const std::string& text, ImU32 colour) {
        ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(colour), "%s", text.c_str());
    };
    label("Step " + std::to_string(scene.step_number()), theme::text);
    std::vector<app::MaterialCount> shown = app::material_counts(scene);
    // Nature has more materials than fit beside the temperature, so the bar has the chosen one and the commonest.
    if (scene.rules() == Rules::nature) {
        const auto max_shown = static_cast<std::size_t>(std::max(1.0F, ImGui::GetWindowWidth() / em(8.5F) - 3));
        const auto rank = [&](const app::MaterialCount& one) {
            return std::pair{one.material == model_.toolbox.choice().brush.material, one.count};
        };
        while (shown.size() > max_shown) shown.erase(std::ranges::min_element(shown, {}, rank));
    }
    // The counts stand in columns, so that nothing shifts as they change.
    const float first = std::min(em(8.5F), ImGui::GetWindowWidth() / 4);
    const float pitch = std::min(em(8.5F), (ImGui::GetWindowWidth() - first - em(1)) /
                                               static_cast<float>(std::max<std::size_t>(shown.size(), 1)));
    const bool named = pitch > em(7);
    for (float column = first + em(1.6F); const auto& [name, count, colour, material] : shown) {
        ImGui::SameLine(column);
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        ImGui::GetWindowDrawList()->AddCircleFilled({corner.x - em(0.6F), corner.y + em(0.52F)}, em(0.28F),
                                                    to_imgui(colour));
        const std::string in_full = name + " " + std::to_string(count);
        std::string text = named ? in_full : std::to_string(count);
        if (count >= 1000 && ImGui::CalcTextSize(text.c_str()).x > pitch - em(1.1F))
            text.replace(text.size() - 3, 3, "k");
        label(text, theme::text);
        if (text != in_full && ImGui::IsItemHovered()) show_tip(in_full);
        column += pitch;
    }
    const std::string cell = app::caption_of(model_, cursor);
    const std::string size_text = (cell.empty() ? "" : cell + "  of  ") + app::caption_of(scene.size(), scene.depth());
    if (continue_row(ImGui::CalcTextSize(size_text.c_str()).x, true)) label(size_text, theme::quiet);
}

}  // namespace sandglyph::player
