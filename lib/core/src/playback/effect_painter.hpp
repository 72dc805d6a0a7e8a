#pragma once

#include "depth/depth_painter.hpp"
#include "paint/sand_painter.hpp"

#include <sandglyph/picture.hpp>
#include <sandglyph/stencil.hpp>

#include <memory>
#include <vector>

namespace sandglyph::detail {

/// Keeps the picture of a word on its own canvas, and repaints only what a view says has changed.
class EffectPainter {
public:
    /// The stencil gives the canvas, the grain, and the glow of the background. A flat stage needs no maker.
    EffectPainter(const Stencil& stencil, Options options, ThreadPool pool, DepthPainterMaker make_deep);

    /// Paints by other options from now on, and redoes only what their changes touch. The stencil is as before.
    void set_options(const Stencil& stencil, const Options& options);

    /// Has the next picture say that all of it has changed, though that is not painted again.
    void report_whole_picture() { reports_whole_ = true; }
    /// Whether the picture is up to date.
    [[nodiscard]] bool shows(const SandView& sand) const;
    /// Afterwards, the caller must mark the sand as drawn.
    Picture paint(SandView sand);

private:
    void make_painter(const Stencil& stencil, bool with_backdrop);
    void paint_sand(const SandView& sand);

    Grid grid_;
    Options options_;
    ThreadPool pool_;
    DepthPainterMaker make_deep_;
    // There is always just one of these.
    std::unique_ptr<SandPainter> flat_;
    std::unique_ptr<DepthPainter> deep_;
    Array2D<Colour> backdrop_;
    Array2D<Colour> pixels_;
    Array2D<Colour> without_sand_;  ///< the picture that the sand fades in from, if it ever does
    Damage damage_;
    std::vector<Rect> changed_;
    Weight opacity_ = full_weight;
    bool reports_whole_ = false;
    bool restyled_ = false;  ///< since the last picture
};

}  // namespace sandglyph::detail
