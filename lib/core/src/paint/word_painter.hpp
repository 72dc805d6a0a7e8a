#pragma once

#include "base/array_2d.hpp"
#include "base/grid.hpp"
#include "paint/bloom.hpp"
#include "paint/damage.hpp"
#include "paint/streaks.hpp"
#include "simulation/sand_view.hpp"

#include <sandglyph/options.hpp>

namespace sandglyph::detail {

/// Paints a word, its pile and its grains in the air over a backdrop. Every picture of a word comes from here, a
/// scene's too.
class WordPainter {
public:
    /// Painting allocates nothing while no more than `grains` are in the air.
    WordPainter(Grid grid, const Options& options, std::size_t grains, ThreadPool pool);

    /// Repaints the cells of `damage`, and those where grains in the air are or were, which it adds to `damage`.
    /// `backdrop` has a colour for each cell. With a grain of one pixel, it may be `pixels` itself.
    void paint(Array2D<Colour>& pixels, Damage& damage, const Array2D<Colour>& backdrop, const SandView& sand);

private:
    /// Paints all but the grains in the air, in a run of cells within one row.
    void paint_still_run(Array2D<Colour>& pixels, const Array2D<Colour>& backdrop, const SandView& sand, Rect cells);

    Grid grid_;
    ThreadPool pool_;
    Bevel bevel_;
    Streaks streaks_;
    Bloom bloom_;
    Array2D<Colour> scratch_rows_;  ///< a row of cells for each band, so that bands can be painted at once
    Damage air_damage_;
};

}  // namespace sandglyph::detail
