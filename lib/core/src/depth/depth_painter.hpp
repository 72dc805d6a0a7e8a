#pragma once

#include "base/grid.hpp"
#include "base/thread_pool.hpp"
#include "simulation/sand_view.hpp"

#include <memory>

namespace sandglyph::detail {

/// Paints a word's sand in three dimensions, with its own backdrop.
class DepthPainter {
public:
    virtual ~DepthPainter() = default;

    /// Whether the picture that was last painted shows this view too.
    [[nodiscard]] virtual bool shows(const SandView& sand) const = 0;
    /// Paints all of the canvas.
    virtual void paint(Array2D<Colour>& pixels, const SandView& sand) = 0;
    /// Paints the stage without its sand, from where the view's camera is.
    virtual void paint_bare(Array2D<Colour>& pixels, const SandView& sand) = 0;
};

/// Painting allocates nothing while the word is no larger than `bounds`, and has no more than `grains`.
[[nodiscard]] std::unique_ptr<DepthPainter> make_depth_painter(Grid grid, const Options& options, Rect bounds,
                                                               std::size_t grains, const ThreadPool& pool);

/// Only what can have three dimensions passes that function on, so a game whose sand is always flat does not link it.
using DepthPainterMaker = decltype(&make_depth_painter);

}  // namespace sandglyph::detail
