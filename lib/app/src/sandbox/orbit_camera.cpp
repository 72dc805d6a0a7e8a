#include "app/sandbox/orbit_camera.hpp"

#include "paint/projection.hpp"

#include <algorithm>
#include <cmath>

namespace sandglyph::app {

void OrbitCamera::frame(Rect area, Voxel extent) {
    corner_ = to_vec2(area.left, area.top);
    view_.size = {area.width(), area.height()};
    const bool resized = extent.x != extent_.x || extent.y != extent_.y;
    extent_ = extent;
    if (resized) set_level(extent.y / 3);
}

detail::Projection OrbitCamera::projection() const {
    return {view_, {{0, 0, extent_.x, extent_.y}, 0, extent_.z}};
}

float OrbitCamera::cell_size() const {
    return projection().scale();
}

Vec2 OrbitCamera::corner_of(Voxel cell) const {
    return corner_ + projection().corner_of(cell);
}

Vec2 OrbitCamera::centre_of(Voxel cell) const {
    return corner_ + projection().middle_of(cell);
}

Voxel OrbitCamera::cell_at(Vec2 pixel, int row) const {
    return projection().cell_at(pixel - corner_, row);
}

Voxel OrbitCamera::stride_toward(Point direction) const {
    Voxel stride{direction.x, 0, -direction.y};
    for (auto quarters = std::lround(view_.yaw / 90) & 3; quarters > 0; --quarters) stride = {-stride.z, 0, stride.x};
    return stride;
}

bool OrbitCamera::update(Seconds elapsed) {
    constexpr float degrees_a_second = 24;
    if (turntable_)
        view_.yaw = std::remainder(view_.yaw + degrees_a_second * static_cast<float>(elapsed.count()), 360.0F);
    return turntable_;
}

void OrbitCamera::fit() {
    view_ = {.size = view_.size, .cut = view_.cut};
}

void OrbitCamera::zoom_by(float factor) {
    view_.zoom = std::clamp(view_.zoom * factor, 0.5F, 8.0F);
}

void OrbitCamera::turn_by(Vec2 pixels) {
    const float degrees_a_pixel = 120 / static_cast<float>(view_.size.height);
    view_.yaw = std::remainder(view_.yaw - pixels.x * degrees_a_pixel, 360.0F);
    // At a lower pitch, the brush's level would be too thin to point at.
    view_.pitch = std::clamp(view_.pitch + pixels.y * degrees_a_pixel, 8.0F, 89.0F);
}

void OrbitCamera::set_level(int row) {
    level_ = std::clamp(row, 0, extent_.y - 1);
}

}  // namespace sandglyph::app
