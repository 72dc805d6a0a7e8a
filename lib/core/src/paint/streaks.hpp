#pragma once

#include "base/array_2d.hpp"
#include "base/grid.hpp"
#include "base/thread_pool.hpp"
#include "grains/airborne_grains.hpp"
#include "paint/bevel.hpp"
#include "paint/streak_bins.hpp"

namespace sandglyph::detail {

/// How grains in the air are exposed, as by a camera.
struct Shutter {
    float open = 0;     ///< for how many ticks the shutter is open
    bool snap = false;  ///< whether grains are drawn on whole cells
    Bevel bevel;
};

/// Paints the grains in the air. A grain at rest on a cell looks just as it would in the word or the pile.
///
/// The grains are sorted into the bands of a Damage first. A band then stays in the cache while it is painted, and
/// bands can be painted at once. Within each the grains keep their order, so the picture does not depend on the bands.
class Streaks {
public:
    /// Sorting allocates nothing while there are no more than `grains`.
    Streaks(Grid grid, Shutter shutter, std::size_t grains, const ThreadPool& pool);

    /// Replaces the streaks with those of these grains, drawn `tick_fraction` of the way back along their last move.
    void sort(std::span<const AirborneGrains* const> airs, float tick_fraction, const ThreadPool& pool);
    /// Paints one band's streaks. Returns the cells that may have changed.
    Rect paint_band(Array2D<Colour>& pixels, std::size_t band) const;

private:
    void sort_run(StreakBins& bins, const AirborneGrains& air, std::size_t first, std::size_t count,
                  float tick_fraction) const;

    Grid grid_;
    Shutter shutter_;
    int bands_;
    std::vector<StreakBins> bins_by_thread_;  ///< Each thread sorts its own run of the grains.
};

}  // namespace sandglyph::detail
