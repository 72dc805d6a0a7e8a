#pragma once

#include "base/array_2d.hpp"
#include "base/grid.hpp"
#include "grains/airborne_grains.hpp"
#include "grains/standing_grains.hpp"
#include "ground/pile.hpp"
#include "paint/bloom.hpp"
#include "paint/damage.hpp"
#include "paint/streaks.hpp"

#include <sandglyph/picture.hpp>

#include <span>
#include <vector>

namespace sandglyph::detail {

/// All the sand in a picture.
struct Sand {
    std::span<const StandingGrains* const> words;
    const World& pile;
    const PileLight& light;
    std::span<const AirborneGrains* const> airs;
    float lead = 0;  ///< how many ticks before the air's last move ended it is seen
    Weight opacity = full_weight;
};

/// Keeps a picture of sand, and repaints only where it is told to and where the air is or was.
class Painter {
public:
    /// The stencil gives the canvas, the grain, and the glow of the background.
    Painter(const Stencil& stencil, const Options& options, ThreadPool pool = ThreadPool{});

    void invalidate(Rect cells) { damage_.add(cells); }
    void invalidate_all() { invalidate(backdrop_.bounds()); }
    Picture paint(const Sand& sand);
    /// The last picture, with nothing changed.
    [[nodiscard]] Picture picture() const { return {grid_.canvas, pixels_.values(), {}}; }

private:
    void paint_still_row(const Sand* sand, int y, int left, int right);

    Grid grid_;
    ThreadPool pool_;
    Bevel bevel_;
    Streaks streaks_;
    Bloom bloom_;
    Array2D<Colour> backdrop_;
    Array2D<Colour> pixels_;
    Array2D<Colour> bare_;       ///< the picture with no sand, if it is ever faded
    Array2D<Colour> cell_rows_;  ///< one to work in for each band
    Damage damage_;
    Damage air_damage_;
    std::vector<Rect> changed_;
    Weight opacity_ = full_weight;
};

}  // namespace sandglyph::detail
