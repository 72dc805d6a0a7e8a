#include "app/sandbox/flat_camera.hpp"

#include <algorithm>
#include <cmath>

namespace sandglyph::app {

void FlatCamera::frame(Rect area, Size grid) {
    area_ = {area.left, area.top, std::max(area.right, area.left + 1), std::max(area.bottom, area.top + 1)};
    if (grid != grid_) zoom_ = 1;
    grid_ = grid;
    pan_by({});
}

float FlatCamera::cell_size() const {
    const Vec2 area = to_vec2(area_.width(), area_.height());
    const Vec2 grid = to_vec2(grid_.width, grid_.height);
    const float fitted = std::min(area.x / grid.x, area.y / grid.y);
    // Whole pixels make every cell the same size, which is worth a small margin.
    return zoom_ * (std::floor(fitted) > 0.9F * fitted ? std::floor(fitted) : fitted);
}

Vec2 FlatCamera::middle() const {
    return to_vec2(area_.left + area_.right, area_.top + area_.bottom) / 2.0F;
}

Vec2 FlatCamera::to_window(Vec2 position) const {
    const Vec2 origin = middle() - centre_ * cell_size();
    return Vec2{std::round(origin.x), std::round(origin.y)} + position * cell_size();
}

Vec2 FlatCamera::centre_of(Point cell) const {
    return to_window(to_vec2(cell) + Vec2{0.5F, 0.5F});
}

Point FlatCamera::cell_at(Vec2 pixel) const {
    const Vec2 position = (pixel - to_window({})) / cell_size();
    const auto cell = [](float coordinate) {
        return static_cast<int>(std::floor(std::clamp(coordinate, -1e9F, 1e9F)));
    };
    return {cell(position.x), cell(position.y)};
}

void FlatCamera::fit() {
    zoom_ = 1;
    pan_by({});
}

void FlatCamera::zoom_by(float factor, Vec2 pixel) {
    constexpr float largest_cell = 96;
    const float before = cell_size();
    zoom_ = std::max(1.0F, zoom_ * std::min(factor, largest_cell / before));
    pan_by((pixel - middle()) * (1 - cell_size() / before));
}

void FlatCamera::pan_by(Vec2 pixels) {
    const auto kept_in_view = [&](float centre, int cells, int area) {
        const float half_view = std::min(static_cast<float>(area) / cell_size(), static_cast<float>(cells)) / 2;
        return std::clamp(centre, half_view, static_cast<float>(cells) - half_view);
    };
    centre_ = centre_ - pixels / cell_size();
    centre_ = {kept_in_view(centre_.x, grid_.width, area_.width()),
               kept_in_view(centre_.y, grid_.height, area_.height())};
}

void FlatCamera::reveal(Point cell) {
    const Vec2 offset = centre_of(cell) - middle();
    const Vec2 max_offset = to_vec2(area_.width(), area_.height()) * 0.44F;
    pan_by({std::clamp(offset.x, -max_offset.x, max_offset.x) - offset.x,
            std::clamp(offset.y, -max_offset.y, max_offset.y) - offset.y});
}

}  // namespace sandglyph::app
