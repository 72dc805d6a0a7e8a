#include "app/sandbox/orbit_camera.hpp"

#include <cmath>
#include <utility>

namespace sandglyph::player {

using namespace detail;

void OrbitCamera::frame(Rect area, Cuboid box) {
    corner_ = sf::Vector2f{sf::Vector2i{area.left, area.top}};
    view_.size = {area.width(), area.height()};
    if (std::exchange(box_, box).face != box.face) set_level(box.face.bottom / 3);
}

Voxel OrbitCamera::cell_at(sf::Vector2f pixel) const {
    return projection().cell_at({pixel.x - corner_.x, pixel.y - corner_.y}, level_);
}

Voxel OrbitCamera::stride_toward(sf::Vector2i direction) const {
    Voxel stride{direction.x, 0, -direction.y};
    for (auto quarters = std::lround(view_.yaw / 90) & 3; quarters > 0; --quarters) stride = {-stride.z, 0, stride.x};
    return stride;
}

bool OrbitCamera::update(sf::Time elapsed) {
    constexpr float degrees_a_second = 24;
    if (turntable_) view_.yaw = std::remainder(view_.yaw + degrees_a_second * elapsed.asSeconds(), 360.0F);
    return turntable_;
}

void OrbitCamera::fit() {
    view_ = {.size = view_.size, .cut = view_.cut};
}

void OrbitCamera::zoom_by(float factor) {
    view_.zoom = std::clamp(view_.zoom * factor, 0.5F, 8.0F);
}

void OrbitCamera::turn_by(sf::Vector2f pixels) {
    const float degrees_a_pixel = 120 / static_cast<float>(view_.size.height);
    view_.yaw = std::remainder(view_.yaw - pixels.x * degrees_a_pixel, 360.0F);
    // Any lower, and the brush's level would be too thin to point at.
    view_.pitch = std::clamp(view_.pitch + pixels.y * degrees_a_pixel, 8.0F, 89.0F);
}

void OrbitCamera::set_level(int row) {
    level_ = std::clamp(row, 0, box_.face.bottom - 1);
}

}  // namespace sandglyph::player
