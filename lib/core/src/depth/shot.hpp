#pragma once

#include "depth/daylight.hpp"
#include "depth/shadow_volume.hpp"
#include "depth/viewpoint.hpp"

namespace sandglyph::detail {

/// A batch of points on surfaces, which some pixels of one row show.
struct Fragments {
    int y = 0;
    std::size_t count = 0;
    Batch<int> x;
    Batch<float> distance;
    Batch<float> cover;  ///< the fraction of the pixel
    Vec3Batch position;
    Vec3Batch normal;  ///< of the surface as a whole, without its grain
    Batch<float> sunlit;
    Vec3Batch light;  ///< what leaves it toward the camera
};

/// The picture that is being painted, and what every layer of it needs to know.
struct Shot {
    /// Fills in how much of the sun reaches each fragment.
    void find_shadows(Fragments& fragments) const;
    void develop(Batch<std::uint32_t>& colours, const Fragments& fragments) const;
    /// Lays a run of premultiplied colours over the picture. They are `stride` pixels apart, which is 1, 2 or 4.
    void draw_spread(Point first, int count, const Batch<std::uint32_t>& colours, int stride, float cover) const;
    /// Fills a row with the mean of the rows above and below it.
    void interpolate_row(int y) const;
    /// Lays fragments into the picture from the last to the first, where they are nearer than what is there.
    void draw(const Fragments& fragments) const;

    /// How much light the lens lets through at a pixel.
    [[nodiscard]] float vignette_at(Vec2 pixel) const {
        const Vec2 off_centre{pixel.x / static_cast<float>(view.picture.right) - 0.47F,
                              pixel.y / static_cast<float>(view.picture.bottom) - 0.5F};
        return 1 - vignette * dot(off_centre, off_centre);
    }

    Viewpoint view;
    Daylight light;
    float vignette;
    const ShadowVolume& shadows;
    Array2D<Colour>& pixels;
    Array2D<float>& distances;
};

/// The distance of a pixel that shows no surface.
inline constexpr float no_surface = 1e9F;

}  // namespace sandglyph::detail
