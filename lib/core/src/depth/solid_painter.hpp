#pragma once

#include "depth/shot.hpp"
#include "depth/solids.hpp"

namespace sandglyph::detail {

/// Paints solids as stone: it traces a ray for each pixel through their relief, and lights the point that it meets.
class SolidPainter {
public:
    SolidPainter(Grid grid, const Options& options);

    /// Takes the band of light that passes over a shape as it becomes whole.
    void set_shine(const Shine& shine, float tick_fraction);
    /// Paints the part of a solid that lies within some pixels.
    void paint(const Shot& shot, const Solid& solid, Rect area) const;

private:
    void shade(const Shot& shot, const Solid& solid, Fragments& fragments) const;

    Random random_;
    float point_;  ///< cells in a pt
    float floor_;
    float texture_;
    float strata_;
    float shine_strength_;
    float shine_ = 0;
    float shine_centre_ = 0;
    float per_shine_width_ = 0;
};

}  // namespace sandglyph::detail
