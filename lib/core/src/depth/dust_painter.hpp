#pragma once

#include "depth/shot.hpp"

namespace sandglyph::detail {

/// Paints the dust as a lit cloud, which is thickest in the plane of the solid and thins out before and behind it.
class DustPainter {
public:
    DustPainter(Grid grid, const Options& options);

    /// Paints the cloud small. `depth` is that of the solid.
    void prepare(const Shot& shot, const SandView& sand, float depth);
    /// Lays as much of the cloud over each pixel as lies before its surface.
    void paint(const Shot& shot, Rect area) const;

private:
    void light_run(const Shot& shot, const SandView& sand, Point first, int count);

    Random random_;
    Size grid_;
    float point_;  ///< cells in a pt
    float wind_;   ///< in pt a tick
    float scale_;  ///< of the small picture, against the one that is being painted
    bool is_bed_;
    float plane_ = 0;
    Rect area_;  ///< the pixels that it may cover
    Array2D<Colour> cloud_;
};

}  // namespace sandglyph::detail
