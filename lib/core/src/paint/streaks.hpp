#pragma once

#include "base/array_2d.hpp"
#include "base/grid.hpp"
#include "base/thread_pool.hpp"
#include "grains/airborne_grains.hpp"
#include "paint/bevel.hpp"
#include "paint/streak_bins.hpp"

namespace sandglyph::detail {

/// How the air is seen.
struct Shutter {
    float open = 0;     ///< for how many ticks
    bool snap = false;  ///< whether grains are drawn on whole cells
    Bevel bevel;
};

/// Paints the grains in the air. A grain at rest on a cell looks just as it would in the word or the pile.
///
/// They are sorted into the bands of a Damage first. A band then stays in the cache while it is painted, and bands can
/// be painted at once. Within each the grains keep their order, so the picture does not depend on the bands.
class Streaks {
public:
    /// Up to `grains` take no further memory.
    Streaks(Grid grid, Shutter shutter, std::size_t grains, const ThreadPool& pool);

    /// Takes these grains in place of the last, as they were `lead` ticks before their last move ended.
    void sort(std::span<const AirborneGrains* const> airs, float lead, const ThreadPool& pool);
    /// Returns the cells that may have changed.
    Rect paint_band(Array2D<Colour>& pixels, std::size_t band) const;

private:
    void sort_run(StreakBins& bins, const AirborneGrains& air, std::size_t first, std::size_t count, float lead) const;

    Grid grid_;
    Shutter shutter_;
    int bands_;
    std::vector<StreakBins> shares_;  ///< for each thread, a run of the grains
};

}  // namespace sandglyph::detail
