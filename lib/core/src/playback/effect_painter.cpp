#include "playback/effect_painter.hpp"

#include "grains/solid.hpp"
#include "options/option_table.hpp"
#include "paint/backdrop.hpp"

#include <algorithm>

namespace sandglyph::detail {

EffectPainter::EffectPainter(const Stencil& stencil, Options options, ThreadPool pool, DepthPainterMaker make_deep)
    : grid_{stencil.canvas(), stencil.grain()},
      options_{std::move(options)},
      pool_{std::move(pool)},
      make_deep_{make_deep},
      damage_{stencil.grid()} {
    // The picture takes no real memory until it is first painted, since a screensaver builds each effect ahead of time.
    pixels_.reserve(area_of(rect_of(grid_.canvas)));
    changed_.reserve(damage_.bands().size());
    make_painter(stencil, true);
}

void EffectPainter::set_options(const Stencil& stencil, const Options& options) {
    const EnumSet<EffectPart> stale = invalidated_by(options_, options);
    options_ = options;
    const bool new_backdrop = stale.contains(EffectPart::backdrop);
    if (!new_backdrop && !stale.contains(EffectPart::painter)) return;
    make_painter(stencil, new_backdrop);
    restyled_ = true;
}

void EffectPainter::make_painter(const Stencil& stencil, bool with_backdrop) {
    if (has_depth(options_)) {
        assert(make_deep_ != nullptr);
        deep_ = make_deep_(grid_, options_, stencil.bounds(), stencil.grain_count(), pool_);
    } else {
        flat_ = std::make_unique<SandPainter>(grid_, options_, stencil.bounds(), stencil.grain_count(), pool_);
        if (with_backdrop) backdrop_ = paint_backdrop(stencil, options_);
    }
    // A fade that is under way goes on, though the options may now have none.
    if (options_.fade_in + options_.fade_out == Seconds{0} && without_sand_.bounds().empty()) return;
    without_sand_.reshape(rect_of(grid_.canvas));
    if (flat_) flat_->paint_bare(without_sand_, backdrop_);
}

void EffectPainter::paint_sand(const SandView& sand) {
    if (flat_) return flat_->paint(pixels_, damage_, backdrop_, sand);
    if (opacity_ < full_weight) deep_->paint_bare(without_sand_, sand);
    deep_->paint(pixels_, sand);
    damage_.add(rect_of(grid_.cells()));
}

bool EffectPainter::shows(const SandView& sand) const {
    const bool shows_sand = flat_ ? flat_->shows(sand) : deep_->shows(sand);
    return !restyled_ && !reports_whole_ && shows_sand && weight_of(sand.opacity) == opacity_;
}

Picture EffectPainter::paint(SandView sand) {
    if (shows(sand)) return {grid_.canvas, pixels_.values(), {}};
    sand.all_changed |= restyled_;
    pixels_.reshape(rect_of(grid_.canvas));
    const Weight last_opacity = opacity_;
    opacity_ = weight_of(sand.opacity);
    if (std::min(last_opacity, opacity_) < full_weight) damage_.add(rect_of(grid_.cells()));

    paint_sand(sand);
    if (opacity_ < full_weight) {
        std::ranges::transform(without_sand_.values(), pixels_.values(), pixels_.values().begin(),
                               [&](Colour bare, Colour pixel) { return blend(bare, pixel, opacity_); });
    }

    if (reports_whole_) damage_.add(rect_of(grid_.cells()));
    restyled_ = reports_whole_ = false;
    changed_.clear();
    for (const Rect band : damage_.bands()) {
        if (!band.empty()) changed_.push_back(overlap(grid_.pixels_of(band), pixels_.bounds()));
    }
    damage_.clear();
    return {grid_.canvas, pixels_.values(), changed_};
}

}  // namespace sandglyph::detail
