#pragma once

#include "base/grid.hpp"
#include "base/rects.hpp"
#include "base/vec3.hpp"

namespace sandglyph::detail {

/// The camera of a stage in three dimensions. At rest, it shows the plane z = 0 just as a flat stage does.
///
/// It never tilts or rolls, but shifts its lens, so upright edges stay upright and each column of pixels is an upright
/// plane. A distance is always measured along its axis.
struct Viewpoint {
    /// `swing` is as in a SandView, and `scale` is the size of the picture as a fraction of the canvas's.
    Viewpoint(Grid grid, const Options& options, float swing, float scale = 1);

    /// The way through a point of the picture, as long as takes it one unit further from the camera.
    [[nodiscard]] Vec3 ray(Vec2 pixel) const {
        return axes.to_world({(pixel.x - centre.x) * per_focal_length, (pixel.y - centre.y) * per_focal_length, 1});
    }
    /// Gives the pixel as x and y, and the distance as z. A point that is too near or behind counts as `nearest`.
    [[nodiscard]] Vec3 project(Vec3 point) const {
        const Vec3 local = axes.to_local(point - eye);
        const float distance = std::max(local.z, nearest);
        return {centre.x + local.x * (focal_length / distance), centre.y + local.y * (focal_length / distance),
                distance};
    }
    /// The point that a pixel shows of the plane at `z`.
    [[nodiscard]] Vec3 on_plane(Vec2 pixel, float z) const {
        const Vec3 way = ray(pixel);
        return eye + way * ((z - eye.z) / std::max(way.z, 0.1F));
    }
    /// The pixels of the picture that may show a box, which is turned by `rotation` about `origin`.
    [[nodiscard]] Rect pixels_of(Vec3 min, Vec3 max, Vec3 origin = {}, const Basis& rotation = {}) const;
    /// The radius, in pixels, of the circle of confusion.
    [[nodiscard]] float blur_at(float distance) const { return aperture * std::abs(1 - focus / distance); }

    /// How many cells wide a pixel is, with that blur.
    [[nodiscard]] float footprint_at(float distance) const {
        return (distance + 1.2F * aperture * std::abs(distance - focus)) * per_focal_length;
    }

    Rect picture;
    Vec3 eye;
    Basis axes;
    Vec2 centre;         ///< the pixel that the axis passes through
    float focal_length;  ///< in pixels
    float per_focal_length;
    float rest_distance;  ///< from the shape, in cells
    float nearest;
    float focus = 0;
    float aperture;  ///< the blur of what is infinitely far
};

}  // namespace sandglyph::detail
