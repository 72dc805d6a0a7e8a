#include "ui/sandbox/sandbox_screen.hpp"

#include "app/sandbox/box_overlay.hpp"
#include "app/sandbox/flat_overlay.hpp"
#include "ui/sandbox/bars.hpp"
#include "ui/sandbox/shortcuts.hpp"
#include "ui/window/theme.hpp"

#include <algorithm>
#include <cmath>

namespace sandglyph::player {

SandboxScreen::SandboxScreen(const std::filesystem::path& data_folder, const std::optional<detail::Run>& scene,
                             Size screen, bool reduced_motion)
    : store_{data_folder}, context_{store_.restore(), reduced_motion}, panel_{store_.saves(), screen} {
    if (scene && store_.keep_previous()) context_.notices.inform("Your last scene is kept under Scenes");
    if (!store_.notice().empty()) context_.notices.warn(store_.notice());
    if (scene) context_.open(*scene, true);
}

bool SandboxScreen::handle(const Input& input) {
    Focus& focus = context_.controls.focus();
    const bool was_on_grid = focus.on_grid();
    if (focus.handle(input)) {
        if (was_on_grid) grid_.cancel();
        if (focus.on_grid()) grid_.take_keyboard();
        return true;
    }
    return grid_.handle(input) || handle_shortcut(input, context_, panel_);
}

bool SandboxScreen::update(sf::Time elapsed, sf::Vector2u /*window_size*/) {
    const std::uint64_t revision = context_.editor.revision();
    context_.editor.update(elapsed);
    context_.toolbox.hold();
    // Its failures must not replace a question, such as whether to quit in spite of them.
    if (!context_.notices.asking()) context_.notices.attempt([&] { autosave_.update(elapsed); });
    bool changed = context_.editor.revision() != revision;
    changed |= context_.notices.update(elapsed);
    changed |= context_.in_box() && context_.orbit.update(elapsed);
    changed |= panel_.update(context_.notices);
    return changed;
}

Request SandboxScreen::lay_out() {
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const float padding = 2 * ImGui::GetStyle().WindowPadding.y;
    const float top = std::max(top_bar_height_, ImGui::GetFrameHeight() + padding);
    const float bottom = window.y - em(1) - padding;
    const float side = std::floor(std::max(window.x / 2, window.x - em(18.8F)));
    constexpr ImGuiWindowFlags bar = ImGuiWindowFlags_NoScrollbar;

    context_.controls.focus().begin_frame();
    begin_panel("top", {0, 0}, {window.x, top}, bar);
    const Request request = lay_out_top_bar(context_);
    top_bar_height_ = ImGui::GetItemRectMax().y + ImGui::GetScrollY() + padding / 2;
    ImGui::End();
    begin_panel("side", {side, top}, {window.x - side, window.y - top});
    panel_.lay_out(context_);
    ImGui::End();
    context_.controls.focus().end_frame();

    // After the controls, which may have changed the grid or the view.
    context_.toolbox.choice().restrict_to(context_.editor.scene());
    place_grid({0, static_cast<int>(top), static_cast<int>(side), static_cast<int>(bottom)});

    begin_panel("status", {0, bottom}, {side, window.y - bottom}, bar);
    lay_out_status_bar(context_.editor.scene(), grid_.cursor());
    ImGui::End();
    const auto cursor = grid_.cursor();
    if (context_.in_box()) {
        lay_out_box_overlay(context_, cursor);
    } else {
        lay_out_grid_overlay(context_, cursor ? std::optional{Point{cursor->x, cursor->y}} : std::nullopt,
                             grid_.by_keyboard());
    }
    context_.notices.lay_out(context_.camera.area());
    return request;
}

void SandboxScreen::place_grid(Rect area) {
    FlatCamera& camera = context_.camera;
    Sandbox& grid = context_.editor.drawable();
    camera.frame(area, context_.editor.scene().size());
    const float scale = context_.in_box() ? 1 : camera.cell_size();
    grid.setScale({scale, scale});
    grid.setPosition(context_.in_box() ? sf::Vector2f{sf::Vector2i{area.left, area.top}} : camera.to_window({}));
    if (!context_.in_box()) return;
    context_.orbit.frame(camera.area(), context_.grid());
    context_.notices.attempt([&] { grid.set_view(context_.orbit.view()); });
}

void SandboxScreen::draw(sf::RenderTarget& target) {
    context_.notices.attempt([&] { target.draw(context_.editor.drawable()); });
}

std::span<const KeyHelp> SandboxScreen::key_help() const {
    return sandbox_key_help();
}

void SandboxScreen::leave() {
    grid_.cancel();
    context_.notices.attempt([&] { save_now(); });
}

std::string SandboxScreen::quit_warnings() {
    grid_.cancel();
    context_.editor.set_running(false);
    std::string reasons = panel_.writing() ? "The sandbox is still writing a file. " : "";
    try {
        save_now();
        return reasons;
    } catch (const std::exception& error) {
        return reasons + error.what() + ". Save the scene elsewhere under Files. ";
    }
}

}  // namespace sandglyph::player
