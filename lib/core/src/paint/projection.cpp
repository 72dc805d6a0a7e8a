#include "paint/projection.hpp"

namespace sandglyph::detail {

void check_view(const BoxView& view) {
    check_canvas(view.size);
    check_range(view.yaw, {-1e6, 1e6}, "yaw");
    check_range(view.pitch, pitch_range, "pitch");
    check_range(view.zoom, zoom_range, "zoom");
    check_range(view.cut, {0, 1}, "cut");
}

Projection::Projection(const BoxView& view, Cuboid box) {
    const Vec2 turn{cosine(view.yaw / 360), sine(view.yaw / 360)};
    const Vec2 tilt{cosine(view.pitch / 360), sine(view.pitch / 360)};
    const Vec2 canvas = to_vec2(view.size.width, view.size.height);
    const float diagonal = length_of(to_vec2(box.face.right, box.back));
    const float height = static_cast<float>(box.face.bottom + 1) * tilt.x + diagonal * tilt.y;
    scale_ = view.zoom * 0.97F * std::min(canvas.x / diagonal, canvas.y / height);
    right_ = {scale_ * turn.x, scale_ * turn.y * tilt.y};
    back_ = {scale_ * turn.y, -scale_ * turn.x * tilt.y};
    down_ = scale_ * tilt.x;
    const Vec2 across = along({box.face.right, box.face.bottom + 1, box.back});
    origin_ = (canvas - across) / 2;
    middle_ = mix(origin_, corner_of({1, 1, 1}), 0.5F);
    toward_eye_ = {turn.y > 0 ? 1 : -1, -1, turn.x > 0 ? -1 : 1};
}

Voxel Projection::cell_at(Vec2 pixel, int y) const {
    constexpr float furthest = 4000;
    const Vec2 from = pixel - middle_of({0, y, 0});
    const float area = right_.x * back_.y - right_.y * back_.x;
    const auto cells = [&](float part) { return round_to_int(std::clamp(part / area, -furthest, furthest)); };
    return {cells(from.x * back_.y - from.y * back_.x), y, cells(right_.x * from.y - right_.y * from.x)};
}

}  // namespace sandglyph::detail
