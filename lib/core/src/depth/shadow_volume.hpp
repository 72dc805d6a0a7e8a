#pragma once

#include "depth/daylight.hpp"
#include "depth/maps.hpp"
#include "simulation/sand_view.hpp"

#include <vector>

namespace sandglyph::detail {

/// How much of the sun reaches each point of the stage. All the sand is put into one volume, so everything shades
/// everything.
///
/// The volume is sheared so that a ray of sunlight passes through the same texel of each slice. One sweep from the
/// front to the back then carries the light through, and softens each shadow as it goes.
class ShadowVolume {
public:
    ShadowVolume(Size grid, const Options& options);

    /// `depth` is that of the solid.
    void update(const SandView& sand, float depth);
    /// Gives the fraction of the sun that reaches each point.
    void look_up(Batch<float>& sunlit, const Vec3Batch& points, std::size_t count) const;
    /// How far a surface must look up its light from itself, so as not to be in its own shadow.
    [[nodiscard]] float bias() const { return 1.3F * texel_size_; }

private:
    static constexpr int slice_count = 36;

    /// Gives the texel as x and y, from the volume's corner, and the slice as z.
    [[nodiscard]] Vec3 place_of(Vec3 point) const {
        const Vec2 texel = (Vec2{point.x, point.y} - shear_ * point.z - corner_) * per_texel_;
        return {texel.x, texel.y, (point.z - front_) * per_slice_};
    }
    [[nodiscard]] std::uint8_t* row(int slice, int y) { return &volume_[{0, slice * size_.height + y}]; }
    void add(Vec3 point, int opacity);
    void add_solid(const StandingGrains& standing, float depth);
    void add_dune(const Dune& dune);
    void add_air(const SandView& sand);
    void sweep();

    float texel_size_;
    float per_texel_;
    float front_;
    float per_slice_;
    Vec2 shear_;  ///< how far a ray goes in x and y for each unit of z
    Vec2 corner_;
    Size size_;
    float grain_shadow_;
    bool is_bed_;
    /// Each slice lies under the one before. It holds opacities until the sweep, and then the light that reaches it.
    Array2D<std::uint8_t> volume_;
    Array2D<std::uint8_t> light_;
    Array2D<std::uint8_t> silhouette_;
    Array2D<float> sums_;
};

}  // namespace sandglyph::detail
