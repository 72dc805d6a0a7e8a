#include "sandbox/grid_input.hpp"

#include "base/voxels.hpp"
#include "sandbox/grid_overlay.hpp"

#include <algorithm>
#include <cmath>

namespace player {
namespace {

using sandglyph::Point;

Point inside(Point cell, sandglyph::Size grid) {
    return {std::clamp(cell.x, 0, grid.width - 1), std::clamp(cell.y, 0, grid.height - 1)};
}

}  // namespace

bool GridInput::handle(const Input& input) {
    using Kind = Input::Kind;
    switch (input.kind) {
        case Kind::moved: move_pointer(input.pointer); break;
        case Kind::pressed: press(input); break;
        case Kind::wheel:
            move_pointer(input.pointer);
            if (pointer_on_grid())
                bench_.camera.zoom_by(std::pow(Camera::zoom_step, input.notches / 2), sf::Vector2f{input.pointer});
            break;
        case Kind::released:
            if (input.button == Button::Middle) panning_ = false;
            if (painting_button_ != input.button) break;
            move_pointer(input.pointer);
            release();
            let_go();
            break;
        case Kind::key_up:
            if (painting_key_ != input.key) break;
            release();
            let_go();
            break;
        case Kind::left:
            if (!painting_button_ && !panning_) pointer_.reset();
            break;
        case Kind::focus_lost: let_go(); break;
        case Kind::key_down: return handle_key(input);
        default: break;
    }
    return false;
}

void GridInput::let_go() {
    bench_.toolbox.cancel();
    painting_key_.reset();
    painting_button_.reset();
    panning_ = false;
}

std::optional<Point> GridInput::cursor() const {
    const sandglyph::Size grid = bench_.editor.scene().size();
    if (by_keyboard_) return inside(key_cursor_.value_or(Point{grid.width / 2, grid.height / 2}), grid);
    if (!pointer_on_grid() && !painting_button_) return std::nullopt;
    return bench_.editor.drawable().cell_at(sf::Vector2f{*pointer_} + sf::Vector2f{0.5F, 0.5F});
}

bool GridInput::pointer_on_grid() const {
    return pointer_ && sandglyph::detail::contains(bench_.camera.area(), {pointer_->x, pointer_->y});
}

void GridInput::move_pointer(sf::Vector2i pixel) {
    if (panning_) bench_.camera.pan_by(sf::Vector2f{pixel - *pointer_});
    pointer_ = pixel;
    if (painting_key_) return;
    if (pointer_on_grid()) by_keyboard_ = false;
    if (painting_button_) drag();
}

void GridInput::press(const Input& input) {
    let_go();
    move_pointer(input.pointer);
    if (!pointer_on_grid()) return;
    panning_ = input.button == Button::Middle;
    if (input.button != Button::Left && input.button != Button::Right) return;
    painting_button_ = input.button;
    use_tool(input.button == Button::Right);
}

void GridInput::use_tool(bool erasing) {
    const auto reach = static_cast<int>(source_marker_radius() / bench_.camera.cell_size());
    bench_.notices.inform("");
    bench_.notices.attempt([&] { bench_.toolbox.press(sandglyph::detail::to_voxel(*cursor()), erasing, reach); });
}

void GridInput::drag() {
    bench_.notices.attempt([&] { bench_.toolbox.drag(sandglyph::detail::to_voxel(*cursor())); });
}

void GridInput::release() {
    bench_.notices.attempt([&] { bench_.toolbox.release(); });
}

void GridInput::take_keyboard() {
    if (painting_button_) let_go();
    if (const auto cell = cursor()) key_cursor_ = cell;
    by_keyboard_ = true;
}

bool GridInput::handle_key(const Input& input) {
    switch (input.key) {
        case Key::Left: move_by_key({-1, 0}, input); return true;
        case Key::Right: move_by_key({1, 0}, input); return true;
        case Key::Up: move_by_key({0, -1}, input); return true;
        case Key::Down: move_by_key({0, 1}, input); return true;
        case Key::Space:
        case Key::Enter:
            if (input.repeat || painting_key_) return true;
            take_keyboard();
            painting_key_ = input.key;
            use_tool(false);
            return true;
        case Key::Escape: {
            const bool was_painting = bench_.toolbox.forget_corners() || bench_.toolbox.stroke();
            let_go();
            return was_painting;
        }
        default: return false;
    }
}

void GridInput::move_by_key(sf::Vector2i direction, const Input& input) {
    Camera& camera = bench_.camera;
    if (input.control) return camera.pan_by(sf::Vector2f{direction * -(camera.area().height() / 8)});
    take_keyboard();
    const int long_stride = bench_.editor.scene().rules() == sandglyph::Rules::lab ? 5 : 10;
    const sf::Vector2i stride = direction * (input.shift ? long_stride : 1);
    key_cursor_ = inside({cursor()->x + stride.x, cursor()->y + stride.y}, bench_.editor.scene().size());
    drag();
    camera.reveal(*key_cursor_);
}

}  // namespace player
