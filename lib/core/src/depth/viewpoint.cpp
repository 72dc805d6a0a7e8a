#include "depth/viewpoint.hpp"

#include "ground/floor.hpp"

namespace sandglyph::detail {

Viewpoint::Viewpoint(Grid grid, const Options& options, float swing, float scale) {
    const auto pixels = [&](int side) { return -floor_to_int(-scale * static_cast<float>(side)); };
    const auto grain = static_cast<float>(grid.grain);
    const Vec2 canvas = to_vec2(grid.canvas.width, grid.canvas.height) / grain;
    picture = {0, 0, pixels(grid.canvas.width), pixels(grid.canvas.height)};
    rest_distance = 1.25F * std::max(canvas.x, canvas.y);
    nearest = rest_distance / 25;
    focal_length = rest_distance * grain * scale;

    // A cell's centre is at whole numbers, and the top row may be cut.
    const Vec2 corner{-0.5F, static_cast<float>(grid.overhang()) / grain - 0.5F};
    const Vec3 pivot{corner.x + canvas.x / 2, corner.y + canvas.y / 2, 0};
    const bool on_ground = options.stage == ShapeStage::ground;
    const float orbit = options.camera == CameraMove::orbit ? swing : 0;
    const float push = options.camera == CameraMove::push ? swing : 0;
    const float yaw = 0.085F * orbit;
    axes.z = normalised({-sine(yaw), 0, orbit > 0 ? cosine(yaw) : 1});
    axes.x = cross(axes.y, axes.z);

    focus = rest_distance * (1 + 0.24F * push);
    const float height = on_ground ? 0.088F + 0.055F * orbit + 0.07F * push : -0.2F * orbit;
    const float floor = on_ground ? static_cast<float>(floor_row(grid.cells(), options)) : pivot.y;
    eye = pivot - axes.z * focus;
    eye.y = floor - height * rest_distance;
    const Vec2 middle = canvas * (grain * scale / 2);
    centre = middle + Vec2{0, (eye.y - pivot.y) * focal_length / focus + (on_ground ? 0.07F * orbit * middle.y : 0)};

    // The lens zooms out until the title-safe area is all in the picture, and so any shape is.
    const float bottom = on_ground ? std::min(floor - pivot.y, 0.45F * canvas.y) : 0.45F * canvas.y;
    float zoom = 1;
    for (const float x : {-0.45F * canvas.x, 0.45F * canvas.x}) {
        for (const float y : {-0.45F * canvas.y, bottom}) {
            const Vec3 seen = project(pivot + Vec3{x, y, 0});
            zoom = std::min(zoom, 0.98F / std::max(std::abs(seen.x / middle.x - 1), std::abs(seen.y / middle.y - 1)));
        }
    }
    if (zoom < 1) centre = mix(middle, centre, zoom);
    focal_length *= zoom;
    per_focal_length = 1 / focal_length;
    aperture = 0.0034F * options.depth_of_field * focal_length;
}

Rect Viewpoint::pixels_of(Vec3 min, Vec3 max, Vec3 origin, const Basis& rotation) const {
    Rect pixels;
    for (unsigned corner = 0; corner < 8; ++corner) {
        const Vec3 local{(corner & 1U) != 0 ? max.x : min.x, (corner & 2U) != 0 ? max.y : min.y,
                         (corner & 4U) != 0 ? max.z : min.z};
        const Vec3 seen = project(origin + rotation.to_world(local));
        const auto pixel = [](float value) { return floor_to_int(std::clamp(value, -1e6F, 1e6F)); };
        pixels = joined(pixels, grown(rect_of(Point{pixel(seen.x), pixel(seen.y)}), 1));
    }
    return overlap(pixels, picture);
}

}  // namespace sandglyph::detail
