#pragma once

#include "depth/shot.hpp"
#include "depth/solids.hpp"

namespace sandglyph::detail {

/// Finds where the rays of a run of pixels meet a solid. Each pass moves every ray on by as far as is surely clear, and
/// drops those that have ended, so that the loops stay full.
class Tracer {
public:
    /// A ray may give two fragments: an edge that it grazes, and the surface behind.
    static constexpr int max_rays = batch_size / 2 - 1;

    Tracer(const Viewpoint& view, const Solid& solid);

    /// Sets the fragments' pixels, distances and covers, with the nearer of a pixel's two first.
    void trace(Fragments& fragments, Point first, int count) const;

private:
    struct Rays;

    /// A pixel's ray, in the solid's own coordinates.
    [[nodiscard]] Vec3 way_of(int x, int y) const {
        return first_way_ + way_across_ * static_cast<float>(x) + way_down_ * static_cast<float>(y);
    }
    void aim(Rays& rays, Point first, int count) const;
    void advance(Rays& rays, Fragments& fragments, bool is_last_step) const;

    Viewpoint view_;
    const Array2D<Relief::Form>* form_;
    float depth_;
    Vec3 eye_;
    Vec3 first_way_;
    Vec3 way_across_;
    Vec3 way_down_;
    Vec3 min_;  ///< the corners of the solid's box, from the eye
    Vec3 max_;
};

}  // namespace sandglyph::detail
