#include "ui/sandbox/sandbox_screen.hpp"

#include "ui/sandbox/bars.hpp"
#include "ui/sandbox/imgui_overlay.hpp"
#include "ui/window/overlays.hpp"
#include "ui/window/theme.hpp"

#include <algorithm>
#include <cmath>

namespace sandglyph::player {
namespace {

app::GridCursor::Button role_of(Button button) {
    if (button == Button::Left) return app::GridCursor::Button::paint;
    if (button == Button::Right) return app::GridCursor::Button::erase;
    return button == Button::Middle ? app::GridCursor::Button::pan : app::GridCursor::Button::other;
}

float reach() {
    return ImGuiOverlay{}.style().source_radius();
}

}  // namespace

SandboxScreen::SandboxScreen(const std::filesystem::path& data_folder, const std::optional<app::Recording>& scene,
                             Size screen, bool reduced_motion)
    : context_{data_folder, reduced_motion}, panel_{context_, screen} {
    if (scene) context_.saves.start_with(*scene);
}

bool SandboxScreen::handle(const Input& input) {
    Focus& focus = context_.form.focus();
    const bool was_on_grid = focus.on_grid();
    if (focus.handle(input)) {
        if (was_on_grid) cursor_.cancel();
        if (focus.on_grid()) cursor_.take_keyboard();
        return true;
    }
    move_cursor(input);
    return false;
}

void SandboxScreen::move_cursor(const Input& input) {
    using Kind = Input::Kind;
    if (input.key == Key::LShift || input.key == Key::RShift) shift_held_ = input.kind == Kind::key_down;
    switch (input.kind) {
        case Kind::moved: cursor_.move_pointer(input.pointer); break;
        case Kind::pressed: cursor_.press(role_of(input.button), input.pointer, reach()); break;
        case Kind::released: cursor_.release(role_of(input.button), input.pointer); break;
        case Kind::wheel: cursor_.turn_wheel(input.pointer, input.notches, shift_held_); break;
        case Kind::left: cursor_.lose_pointer(); break;
        case Kind::focus_lost:
            shift_held_ = false;
            cursor_.cancel();
            break;
        case Kind::key_up:
            if (input.key == Key::Space || input.key == Key::Enter) cursor_.release_key();
            break;
        default: break;
    }
}

bool SandboxScreen::update(Seconds elapsed, Size /*window_size*/) {
    const bool changed = context_.update(elapsed);
    const bool saved = context_.saves.update(elapsed);
    const bool has_thumbnail = context_.form.thumbnails().update();
    return panel_.update() || changed || saved || has_thumbnail;
}

Request SandboxScreen::lay_out() {
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const float padding = 2 * ImGui::GetStyle().WindowPadding.y;
    const float top = std::max(top_bar_height_, ImGui::GetFrameHeight() + padding);
    const float bottom = window.y - em(1) - padding;
    const float side = std::floor(std::max(window.x / 2, window.x - em(18.8F)));
    constexpr ImGuiWindowFlags bar = ImGuiWindowFlags_NoScrollbar;

    context_.form.focus().begin_frame();
    begin_panel("top", {0, 0}, {window.x, top}, bar);
    const Request request = lay_out_top_bar(context_);
    top_bar_height_ = ImGui::GetItemRectMax().y + ImGui::GetScrollY() + padding / 2;
    ImGui::End();
    begin_panel("side", {side, top}, {window.x - side, window.y - top});
    panel_.lay_out();
    ImGui::End();
    context_.form.focus().end_frame();

    // The grid is framed after the controls, which may have changed the scene or the view.
    context_.frame({0, static_cast<int>(top), static_cast<int>(side), static_cast<int>(bottom)});
    if (context_.in_box()) context_.notices.attempt([&] { painter_.set_view(context_.orbit.view()); });
    const std::optional<Voxel> cursor = cursor_.cell();

    begin_panel("status", {0, bottom}, {side, window.y - bottom}, bar);
    lay_out_status_bar(context_, cursor);
    ImGui::End();

    ImGuiOverlay overlay;
    if (context_.in_box()) {
        app::draw_box_overlay(overlay, context_, cursor);
    } else {
        app::draw_flat_overlay(overlay, context_, cursor, cursor_.by_keyboard() && context_.form.focus().on_grid());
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

app::KeyTable SandboxScreen::keys(app::FrontEndActions actions) {
    actions.save = [this] { panel_.ask_for_save_name(); };
    actions.open = [this] { panel_.ask_for_path(); };
    return app::sandbox_keys(context_, cursor_, reach(), actions);
}

void SandboxScreen::leave() {
    cursor_.cancel();
    context_.saves.flush();
}

void SandboxScreen::end_writing() {
    panel_.end_writing();
    context_.saves.flush();
    if (!context_.saves.failure().empty()) throw Error{context_.saves.failure()};
}

std::string SandboxScreen::quit_warnings() {
    cursor_.cancel();
    context_.editor.set_running(false);
    context_.saves.flush();
    const std::string& failure = context_.saves.failure();
    return (panel_.writing() ? "The sandbox is still writing a file. " : "") +
           (failure.empty() ? "" : failure + ". Save the scene elsewhere under Files. ");
}

}  // namespace sandglyph::player
