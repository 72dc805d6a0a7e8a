#include "app/sandbox/grid_cursor.hpp"

#include "base/rects.hpp"
#include "base/voxels.hpp"

#include <algorithm>
#include <cmath>

namespace sandglyph::app {

void GridCursor::move_pointer(Point pixel) {
    if (panning_button_) model_.pan_by(to_vec2(pixel) - to_vec2(*pointer_));
    pointer_ = pixel;
    if (key_painting_) return;
    if (pointer_in_area()) by_keyboard_ = false;
    if (painting_button_) drag();
}

void GridCursor::press(Button button, Point pixel, float reach) {
    cancel();
    move_pointer(pixel);
    if (!pointer_in_area()) return;
    if (button == Button::pan || (model_.in_box() && !model_.on_grid(*cell()))) {
        panning_button_ = button;
    } else if (button == Button::paint || button == Button::erase) {
        // A press on a box's floor paints there, and the brush goes back to its own level afterwards.
        if (const int row = cell()->y; model_.in_box() && row != model_.orbit.level()) {
            level_to_restore_ = model_.orbit.level();
            model_.orbit.set_level(row);
        }
        painting_button_ = button;
        start_stroke(button == Button::erase, reach);
    }
}

void GridCursor::release(Button button, Point pixel) {
    if (panning_button_ == button) panning_button_.reset();
    if (painting_button_ != button) return;
    move_pointer(pixel);
    finish_stroke();
}

void GridCursor::turn_wheel(Point pixel, float notches, bool raises) {
    move_pointer(pixel);
    if (!pointer_in_area()) return;
    if (model_.in_box() && (raises || painting_button_)) return raise(notches > 0 ? 1 : -1);
    model_.zoom_by(std::pow(FlatCamera::zoom_step, notches / 2), to_vec2(pixel));
}

void GridCursor::lose_pointer() {
    if (!painting_button_ && !panning_button_) pointer_.reset();
}

void GridCursor::take_keyboard() {
    if (painting_button_) cancel();
    if (const auto current = cell()) key_cell_ = current;
    by_keyboard_ = true;
}

void GridCursor::move_by_key(Point direction, bool fast) {
    take_keyboard();
    const Point stride{direction.x * key_stride(fast), direction.y * key_stride(fast)};
    key_cell_ = clamped(*cell() + (model_.in_box() ? model_.orbit.stride_toward(stride) : detail::to_voxel(stride)));
    drag();
    model_.camera.reveal({key_cell_->x, key_cell_->y});
}

void GridCursor::pan_by_key(Point direction) {
    const int pixels = model_.camera.area().height() / 8;
    model_.pan_by(to_vec2(-direction.x * pixels, -direction.y * pixels));
}

void GridCursor::raise_by_key(int direction, bool fast) {
    raise(direction * key_stride(fast));
}

bool GridCursor::press_key(float reach) {
    if (key_painting_) return false;
    take_keyboard();
    key_painting_ = true;
    start_stroke(false, reach);
    return true;
}

void GridCursor::release_key() {
    if (key_painting_) finish_stroke();
}

void GridCursor::cancel() {
    model_.toolbox.cancel();
    if (level_to_restore_) model_.orbit.set_level(*level_to_restore_);
    level_to_restore_.reset();
    key_painting_ = false;
    painting_button_.reset();
    panning_button_.reset();
}

std::optional<Voxel> GridCursor::cell() const {
    if (by_keyboard_) {
        const Voxel extent = model_.extent();
        const Voxel chosen = key_cell_.value_or(Voxel{extent.x / 2, extent.y / 2, extent.z / 2});
        return clamped({chosen.x, model_.in_box() ? model_.orbit.level() : chosen.y, chosen.z});
    }
    if (!pointer_in_area() && !painting_button_) return std::nullopt;
    const Vec2 pixel = to_vec2(*pointer_) + Vec2{0.5F, 0.5F};
    if (!model_.in_box()) return detail::to_voxel(model_.camera.cell_at(pixel));
    const Voxel in_level = model_.orbit.cell_at(pixel, model_.orbit.level());
    if (painting_button_) return clamped(in_level);
    return model_.on_grid(in_level) ? in_level : model_.orbit.cell_at(pixel, model_.extent().y - 1);
}

bool GridCursor::pointer_in_area() const {
    return pointer_ && detail::contains(model_.camera.area(), *pointer_);
}

Voxel GridCursor::clamped(Voxel cell) const {
    const Voxel last = model_.extent() - Voxel{1, 1, 1};
    return {std::clamp(cell.x, 0, last.x), std::clamp(cell.y, 0, last.y), std::clamp(cell.z, 0, last.z)};
}

int GridCursor::key_stride(bool fast) const {
    if (!fast) return 1;
    return model_.in_box() || model_.editor.scene().rules() == Rules::lab ? 5 : 10;
}

void GridCursor::raise(int rows) {
    level_to_restore_.reset();
    model_.orbit.set_level(model_.orbit.level() - rows);
    if (painting_button_ || key_painting_) drag();
}

void GridCursor::start_stroke(bool erasing, float reach) {
    model_.notices.inform("");
    model_.notices.attempt(
        [&] { model_.toolbox.press(*cell(), erasing, static_cast<int>(reach / model_.cell_size())); });
    if (model_.toolbox.is_blocked())
        model_.notices.inform("The brush fills only empty cells. Turn on Paint over (O) to paint here");
}

void GridCursor::drag() {
    model_.notices.attempt([&] { model_.toolbox.drag(*cell()); });
}

void GridCursor::finish_stroke() {
    model_.notices.attempt([&] { model_.toolbox.release(); });
    cancel();
}

}  // namespace sandglyph::app
