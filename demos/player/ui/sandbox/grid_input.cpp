#include "ui/sandbox/grid_input.hpp"

#include "ui/sandbox/marks.hpp"

#include <algorithm>
#include <cmath>

namespace sandglyph::player {
namespace {

using namespace detail;

Voxel inside(Voxel cell, Cuboid grid) {
    return {std::clamp(cell.x, 0, grid.face.right - 1), std::clamp(cell.y, 0, grid.face.bottom - 1),
            std::clamp(cell.z, 0, grid.back - 1)};
}

}  // namespace

bool GridInput::handle(const Input& input) {
    using Kind = Input::Kind;
    if (input.key == Key::LShift || input.key == Key::RShift) shift_held_ = input.kind == Kind::key_down;
    switch (input.kind) {
        case Kind::moved: move_pointer(input.pointer); break;
        case Kind::pressed: press(input); break;
        case Kind::wheel: turn_wheel(input); break;
        case Kind::released:
            if (panning_button_ == input.button) panning_button_.reset();
            if (painting_button_ != input.button) break;
            move_pointer(input.pointer);
            release();
            break;
        case Kind::key_up:
            if (painting_key_ == input.key) release();
            break;
        case Kind::left:
            if (!painting_button_ && !panning_button_) pointer_.reset();
            break;
        case Kind::focus_lost:
            shift_held_ = false;
            cancel();
            break;
        case Kind::key_down: return handle_key(input);
        default: break;
    }
    return false;
}

void GridInput::cancel() {
    context_.toolbox.cancel();
    painting_key_.reset();
    painting_button_.reset();
    panning_button_.reset();
}

std::optional<Voxel> GridInput::cursor() const {
    if (by_keyboard_) {
        const Voxel cell = key_cursor_.value_or(context_.grid().middle());
        return inside({cell.x, context_.in_box() ? context_.orbit.level() : cell.y, cell.z}, context_.grid());
    }
    if (!pointer_on_grid() && !painting_button_) return std::nullopt;
    const sf::Vector2f pixel = sf::Vector2f{*pointer_} + sf::Vector2f{0.5F, 0.5F};
    if (!context_.in_box()) return to_voxel(context_.editor.drawable().cell_at(pixel));
    return painting_button_ ? inside(context_.orbit.cell_at(pixel), context_.grid()) : context_.orbit.cell_at(pixel);
}

bool GridInput::pointer_on_grid() const {
    return pointer_ && contains(context_.camera.area(), {pointer_->x, pointer_->y});
}

void GridInput::move_pointer(sf::Vector2i pixel) {
    if (panning_button_) context_.pan_by(sf::Vector2f{pixel - *pointer_});
    pointer_ = pixel;
    if (painting_key_) return;
    if (pointer_on_grid()) by_keyboard_ = false;
    if (painting_button_) drag();
}

void GridInput::turn_wheel(const Input& input) {
    move_pointer(input.pointer);
    if (!pointer_on_grid()) return;
    if (context_.in_box() && (shift_held_ || painting_button_)) return raise(input.notches > 0 ? 1 : -1);
    context_.zoom_by(std::pow(FlatCamera::zoom_step, input.notches / 2), sf::Vector2f{input.pointer});
}

void GridInput::raise(int rows) {
    context_.orbit.set_level(context_.orbit.level() - rows);
    if (painting_button_ || painting_key_) drag();
}

void GridInput::press(const Input& input) {
    cancel();
    move_pointer(input.pointer);
    if (!pointer_on_grid()) return;
    if (input.button == Button::Middle || (context_.in_box() && !contains(context_.grid(), *cursor()))) {
        panning_button_ = input.button;
    } else if (input.button == Button::Left || input.button == Button::Right) {
        painting_button_ = input.button;
        use_tool(input.button == Button::Right);
    }
}

void GridInput::use_tool(bool erasing) {
    const float cell_size = context_.in_box() ? context_.orbit.cell_size() : context_.camera.cell_size();
    const auto reach = static_cast<int>(source_marker_radius() / cell_size);
    context_.notices.inform("");
    context_.notices.attempt([&] { context_.toolbox.press(*cursor(), erasing, reach); });
}

void GridInput::drag() {
    context_.notices.attempt([&] { context_.toolbox.drag(*cursor()); });
}

void GridInput::release() {
    context_.notices.attempt([&] { context_.toolbox.release(); });
    cancel();
}

void GridInput::take_keyboard() {
    if (painting_button_) cancel();
    if (const auto cell = cursor()) key_cursor_ = cell;
    by_keyboard_ = true;
}

bool GridInput::handle_key(const Input& input) {
    switch (input.key) {
        case Key::Left: move_by_key({-1, 0}, input); return true;
        case Key::Right: move_by_key({1, 0}, input); return true;
        case Key::Up: move_by_key({0, -1}, input); return true;
        case Key::Down: move_by_key({0, 1}, input); return true;
        case Key::PageUp: raise(stride_of(input)); return true;
        case Key::PageDown: raise(-stride_of(input)); return true;
        case Key::Space:
        case Key::Enter:
            if (input.repeat || painting_key_) return true;
            take_keyboard();
            painting_key_ = input.key;
            use_tool(false);
            return true;
        case Key::Escape: {
            const bool was_painting = context_.toolbox.forget_corners() || context_.toolbox.stroke();
            cancel();
            return was_painting;
        }
        default: return false;
    }
}

int GridInput::stride_of(const Input& input) const {
    if (!input.shift) return 1;
    return context_.in_box() || context_.editor.scene().rules() == Rules::lab ? 5 : 10;
}

void GridInput::move_by_key(sf::Vector2i direction, const Input& input) {
    if (input.control) return context_.pan_by(sf::Vector2f{direction * -(context_.camera.area().height() / 8)});
    take_keyboard();
    const sf::Vector2i stride = direction * stride_of(input);
    key_cursor_ =
        inside(*cursor() + (context_.in_box() ? context_.orbit.stride_toward(stride) : Voxel{stride.x, stride.y}),
               context_.grid());
    drag();
    context_.camera.reveal({key_cursor_->x, key_cursor_->y});
}

}  // namespace sandglyph::player
