#include "paint/effect_painter.hpp"

#include "paint/backdrop.hpp"

#include <algorithm>
#include <utility>

namespace sandglyph::detail {

EffectPainter::EffectPainter(const Stencil& stencil, const Options& options, const ThreadPool& pool)
    : grid_{stencil.canvas(), stencil.grain()},
      word_painter_{grid_, options, stencil.bounds(), stencil.grain_count(), pool},
      backdrop_{paint_backdrop(stencil, options)},
      damage_{stencil.grid()} {
    // The picture takes no real memory until it is first painted, since a screensaver builds each effect ahead of time.
    pixels_.reserve(area_of(rect_of(grid_.canvas)));
    changed_.reserve(damage_.bands().size());
    if (options.fade_in + options.fade_out == Seconds{0}) return;
    without_sand_.reshape(rect_of(grid_.canvas));
    word_painter_.paint_bare(without_sand_, backdrop_);
}

bool EffectPainter::shows(const SandView& sand) const {
    return word_painter_.shows(sand) && weight_of(sand.opacity) == opacity_;
}

Picture EffectPainter::paint(const SandView& sand) {
    if (shows(sand)) return {grid_.canvas, pixels_.values(), {}};
    pixels_.reshape(rect_of(grid_.canvas));
    const Weight last_opacity = std::exchange(opacity_, weight_of(sand.opacity));
    if (std::min(last_opacity, opacity_) < full_weight) damage_.add(rect_of(grid_.cells()));

    word_painter_.paint(pixels_, damage_, backdrop_, sand);
    if (opacity_ < full_weight) {
        std::ranges::transform(without_sand_.values(), pixels_.values(), pixels_.values().begin(),
                               [&](Colour bare, Colour pixel) { return blend(bare, pixel, opacity_); });
    }

    changed_.clear();
    for (const Rect band : damage_.bands()) {
        if (!band.empty()) changed_.push_back(overlap(grid_.pixels_of(band), pixels_.bounds()));
    }
    damage_.clear();
    return {grid_.canvas, pixels_.values(), changed_};
}

}  // namespace sandglyph::detail
