#pragma once

#include "depth/shot.hpp"

namespace sandglyph::detail {

/// How far from the camera the landscape begins, in the camera's distances at rest.
inline constexpr float landscape_start = 2.1F;

/// The light of the air just over the horizon.
[[nodiscard]] inline Vec3 haze_of(const Options& options) {
    return linear_of(options.background_bottom) * 0.3F + linear_of(options.background_top) * 0.9F;
}

/// Light as it arrives from a distance, which is measured as `landscape_start` is.
[[nodiscard]] inline Vec3 hazed(Vec3 light, Vec3 haze, float distance) {
    const float far = std::max(distance - 1.1F, 0.0F);
    return mix(light, haze, far / (far + 9));
}

/// The sky, and the dunes on the horizon. They are out of focus, so they are painted small and enlarged.
class Landscape {
public:
    Landscape(Grid grid, const Options& options);

    /// Paints the small picture again if the camera has moved.
    void update(const Shot& shot, float swing, float resolution);
    /// Fills an area, or as much of it as the floor will not hide.
    void paint(const Shot& shot, Rect area) const;

private:
    void paint_sky(const Shot& shot, const Viewpoint& view);
    void paint_dunes(const Shot& shot, const Viewpoint& view, int left, int count);

    Grid grid_;
    Options options_;
    Random random_;
    float floor_;
    float scale_;                      ///< of the small picture, against the one that is being painted
    std::optional<Vec2> painted_for_;  ///< the swing and the resolution
    Array2D<Colour> picture_;
    Array2D<Colour> scratch_;
};

}  // namespace sandglyph::detail
