#include "ui/sandbox/sandbox_screen.hpp"

#include "app/panels/shortcuts.hpp"
#include "ui/sandbox/bars.hpp"
#include "ui/sandbox/imgui_overlay.hpp"
#include "ui/sandbox/shortcuts.hpp"
#include "ui/window/overlays.hpp"
#include "ui/window/theme.hpp"

#include <algorithm>
#include <cmath>

namespace sandglyph::player {

SandboxScreen::SandboxScreen(const std::filesystem::path& data_folder, const std::optional<app::Recording>& scene,
                             Size screen, bool reduced_motion)
    : store_{data_folder},
      context_{store_.restore(), reduced_motion, std::bind_front(&SandboxScreen::keep, this)},
      panel_{store_.saves(), screen} {
    if (scene && store_.keep_previous()) context_.notices.inform("Your last scene is kept under Scenes");
    if (!store_.notice().empty()) context_.notices.warn(store_.notice());
    if (!scene) return;
    // The restored scene has been kept above, or else stays in its file.
    context_.editor.set_modified(false);
    context_.open(*scene, true);
}

std::string SandboxScreen::keep(const Scene& scene) {
    panel_.refresh_saves();
    return store_.keep(scene);
}

bool SandboxScreen::handle(const Input& input) {
    Focus& focus = context_.controls.focus();
    const bool was_on_grid = focus.on_grid();
    if (focus.handle(input)) {
        if (was_on_grid) grid_.cursor().cancel();
        if (focus.on_grid()) grid_.cursor().take_keyboard();
        return true;
    }
    return grid_.handle(input) || handle_shortcut(input, context_, panel_);
}

bool SandboxScreen::update(Seconds elapsed, Size /*window_size*/) {
    const bool changed = context_.update(elapsed);
    // A failed save must not replace a question, such as whether to quit in spite of it.
    if (!context_.notices.asking()) context_.notices.attempt([&] { autosave_.update(elapsed); });
    const bool has_thumbnail = context_.controls.thumbnails().update();
    return panel_.update(context_.notices) || changed || has_thumbnail;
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

    // The grid is framed after the controls, which may have changed the scene or the view.
    context_.frame({0, static_cast<int>(top), static_cast<int>(side), static_cast<int>(bottom)});
    if (context_.in_box()) context_.notices.attempt([&] { painter_.set_view(context_.orbit.view()); });
    const std::optional<Voxel> cursor = grid_.cursor().cell();

    begin_panel("status", {0, bottom}, {side, window.y - bottom}, bar);
    lay_out_status_bar(context_, cursor);
    ImGui::End();

    ImGuiOverlay overlay;
    if (context_.in_box()) {
        app::draw_box_overlay(overlay, context_, cursor);
    } else {
        app::draw_flat_overlay(overlay, context_, cursor,
                               grid_.cursor().by_keyboard() && context_.controls.focus().on_grid());
    }
    show_notice(context_.notices, context_.camera.area());
    return request;
}

void SandboxScreen::draw(sf::RenderTarget& target) {
    // A box is painted at the size of its area, and a flat scene at a pixel to a cell.
    const app::FlatCamera& camera = context_.camera;
    const Vec2 corner = context_.in_box() ? to_vec2(camera.area().left, camera.area().top) : camera.to_window({});
    const float scale = context_.in_box() ? 1 : camera.cell_size();
    context_.notices.attempt([&] {
        texture_.draw(painter_.draw(context_.editor.scene()), target,
                      sf::Transform{}.translate({corner.x, corner.y}).scale({scale, scale}));
    });
}

std::span<const KeyHelp> SandboxScreen::key_help() const {
    return app::sandbox_key_help();
}

void SandboxScreen::take_file(const std::filesystem::path& file) {
    is_picture(kind_of(file)) ? panel_.use_image(context_, file) : panel_.open_file(context_, file);
}

void SandboxScreen::leave() {
    grid_.cursor().cancel();
    context_.notices.attempt([&] { save_now(); });
}

void SandboxScreen::end_writing() {
    panel_.end_writing();
    save_now();
}

std::string SandboxScreen::quit_warnings() {
    grid_.cursor().cancel();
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
