#include "ui/sandbox/sandbox_screen.hpp"

#include "app/sandbox/overlay.hpp"
#include "ui/window/overlays.hpp"
#include "ui/window/theme.hpp"

#include <algorithm>
#include <cmath>

namespace sandglyph::player {
namespace {

/// Draws the marks over a scene with Dear ImGui, above the scene's picture and below the panels.
class ImGuiOverlay final : public app::OverlayCanvas {
public:
    [[nodiscard]] Style style() const override { return {.em = em(1)}; }

    /// A draw list has 16-bit indices.
    [[nodiscard]] bool has_space() const override { return list().VtxBuffer.Size < 56'000; }

    void line(Vec2 from, Vec2 to, Colour colour, float width) override {
        list().AddLine(to_imgui(from), to_imgui(to), to_imgui(colour), width);
    }

    void rectangle(Vec2 top_left, Vec2 bottom_right, Colour colour, float width) override {
        if (width == filled) return list().AddRectFilled(to_imgui(top_left), to_imgui(bottom_right), to_imgui(colour));
        stroke_rectangle(list(), to_imgui(top_left), to_imgui(bottom_right), to_imgui(colour), width);
    }

    void circle(Vec2 centre, float radius, Colour colour, float width) override {
        if (width == filled) return list().AddCircleFilled(to_imgui(centre), radius, to_imgui(colour));
        list().AddCircle(to_imgui(centre), radius, to_imgui(colour), 0, width);
    }

    void polygon(std::span<const Vec2> corners, Colour fill, Colour outline) override {
        for (const Vec2 corner : corners) list().PathLineTo(to_imgui(corner));
        list().PathFillConvex(to_imgui(fill));
        for (const Vec2 corner : corners) list().PathLineTo(to_imgui(corner));
        stroke_closed_path(list(), to_imgui(outline), 1);
    }

    void number(Vec2 top_left, int value) override {
        const std::string text = std::to_string(value);
        const ImVec2 size = ImGui::CalcTextSize(text.c_str());
        list().AddRectFilled({top_left.x - em(0.15F), top_left.y},
                             {top_left.x + size.x + em(0.15F), top_left.y + size.y}, theme::card, em(0.2F));
        list().AddText(to_imgui(top_left), theme::text, text.c_str());
    }

private:
    [[nodiscard]] static ImDrawList& list() { return *ImGui::GetBackgroundDrawList(); }
};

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
    : model_{reduced_motion}, store_{data_folder}, largest_grid_{screen} {
    if (scene) saves_.start_with(*scene);
}

bool SandboxScreen::handle(const Input& input) {
    Focus& focus = form_.focus();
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
    const bool changed = model_.update(elapsed);
    const bool saved = saves_.update(elapsed);
    const bool has_thumbnail = form_.thumbnails().update();
    return update_tasks() || changed || saved || has_thumbnail;
}

void SandboxScreen::lay_out(const app::FrontEndActions& actions) {
    const ImVec2 window = ImGui::GetIO().DisplaySize;
    const float padding = 2 * ImGui::GetStyle().WindowPadding.y;
    const float top = std::max(top_bar_height_, ImGui::GetFrameHeight() + padding);
    const float bottom = window.y - em(1) - padding;
    const float side = std::floor(std::max(window.x / 2, window.x - em(18.8F)));
    constexpr ImGuiWindowFlags bar = ImGuiWindowFlags_NoScrollbar;

    form_.focus().begin_frame();
    begin_panel("top", {0, 0}, {window.x, top}, bar);
    lay_out_top_bar(actions);
    top_bar_height_ = ImGui::GetItemRectMax().y + ImGui::GetScrollY() + padding / 2;
    ImGui::End();
    begin_panel("side", {side, top}, {window.x - side, window.y - top});
    lay_out_side_panel();
    ImGui::End();
    form_.focus().end_frame();

    // The grid is framed after the controls, which may have changed the scene or the view.
    model_.frame({0, static_cast<int>(top), static_cast<int>(side), static_cast<int>(bottom)});
    if (model_.in_box()) model_.notices.attempt([&] { painter_.set_view(model_.orbit.view()); });
    painter_.set_heat_view(model_.heat_view);
    const std::optional<Voxel> cursor = cursor_.cell();

    begin_panel("status", {0, bottom}, {side, window.y - bottom}, bar);
    lay_out_status_bar(cursor);
    ImGui::End();

    ImGuiOverlay overlay;
    app::draw_overlay(overlay, model_, cursor, cursor_.by_keyboard() && form_.focus().on_grid());
    show_notice(model_.notices, model_.camera.area());
}

void SandboxScreen::draw(sf::RenderTarget& target) {
    // A box is painted at the size of its area, and a flat scene at a pixel to a cell.
    const app::FlatCamera& camera = model_.camera;
    const Vec2 corner = model_.in_box() ? to_vec2(camera.area().left, camera.area().top) : camera.to_window({});
    const float scale = model_.in_box() ? 1 : camera.cell_size();
    model_.notices.attempt([&] {
        texture_.draw(painter_.draw(model_.editor.scene()), target,
                      sf::Transform{}.translate({corner.x, corner.y}).scale({scale, scale}));
    });
}

app::KeyTable SandboxScreen::keys(app::FrontEndActions actions) {
    actions.save = [this] {
        show_page(Page::scenes);
        pages_.ask_for_name();
    };
    actions.open = [this] {
        show_page(Page::files);
        file_.ask_for_path();
    };
    return app::sandbox_keys(model_, cursor_, reach(), actions);
}

void SandboxScreen::leave() {
    cursor_.cancel();
    saves_.flush();
}

void SandboxScreen::end_writing() {
    film_.cancel();
    if (writing_.valid()) writing_.wait();
    saves_.flush();
    if (!saves_.failure().empty()) throw Error{saves_.failure()};
}

std::string SandboxScreen::quit_warnings() {
    cursor_.cancel();
    model_.editor.set_running(false);
    saves_.flush();
    const std::string& failure = saves_.failure();
    return (film_.busy() || writing_.valid() ? "The sandbox is still writing a file. " : "") +
           (failure.empty() ? "" : failure + ". Save the scene elsewhere under Files. ");
}

}  // namespace sandglyph::player
