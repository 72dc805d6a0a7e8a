#include "fitted_effect.hpp"

#include "base/limits.hpp"
#include "grains/stencil_internals.hpp"
#include "options/option_table.hpp"
#include "playback/effect_internals.hpp"

#include <utility>

namespace sandglyph::detail {

FittedEffect::FittedEffect(ShapeSource source, Size canvas, const Options& options)
    : FittedEffect{source, canvas, options, source.fit(canvas, options)} {}

FittedEffect::FittedEffect(ShapeSource& source, Size canvas, const Options& options, FittedShapes shapes)
    : source_{std::move(source)},
      options_{options},
      canvas_{canvas},
      playing_canvas_{canvas},
      warnings_{std::move(shapes.warnings)},
      effect_{std::move(shapes.sequence), source_.options_for(options)} {}

void FittedEffect::start_refit(FittedShapes shapes) {
    refitted_bounds_ = pixel_bounds(shapes.sequence.stencil(0));
    warnings_ = std::move(shapes.warnings);
    start_refit([sequence = std::move(shapes.sequence)] { return sequence; });
}

void FittedEffect::start_refit(std::function<Sequence()> shapes) {
    Refit::Recipe recipe{canvas_, std::move(shapes), source_.options_for(options_), obstacles_};
    if (refit_) {
        refit_->change(std::move(recipe));
    } else {
        refit_.emplace(std::move(recipe), Moment{effect_});
    }
    playing();
}

template <typename Take>
void FittedEffect::take_refit(Take&& take) {
    std::optional<Effect> refitted;
    try {
        refitted = take();
    } catch (...) {
        refit_.reset();
        progress_.reset();
        canvas_ = playing_canvas_;
        effect_.set_obstacles(obstacles_);
        throw;
    }
    if (!refitted) return;
    refit_.reset();
    std::swap(effect_, *refitted);
    discarding_ = Refit::discard(std::move(*refitted), playing_canvas_);
    playing_canvas_ = canvas_;
    EffectInternals::report_whole_picture(effect_);
    effect_.set_options(source_.options_for(options_));
    effect_.set_obstacles(obstacles_);
    if (const auto progress = std::exchange(progress_, {})) effect_.set_progress(*progress);
}

Effect& FittedEffect::playing() {
    if (refit_) take_refit([&] { return refit_->poll(Moment{effect_}); });
    return effect_;
}

Effect& FittedEffect::settled() {
    if (refit_) take_refit([&] { return std::optional{refit_->finish(Moment{effect_})}; });
    return effect_;
}

void FittedEffect::update(Seconds elapsed) {
    Effect& effect = playing();
    phases_.report_jump(effect);
    Seconds left = std::min(elapsed, Effect::longest_update) * static_cast<double>(speed_);
    for (; left > Seconds{0} && !paused_; left -= Effect::longest_update) {
        effect.update(left);
        phases_.report_passing(effect);
    }
}

void FittedEffect::set_speed(float speed) {
    check_range(speed, {0, 16}, "speed");
    speed_ = speed;
}

void FittedEffect::seek(Seconds time) {
    settled().seek(time);
    effect_.set_obstacles(obstacles_);
}

void FittedEffect::set_progress(float fraction) {
    // A loading screen calls this on every frame, and so must not wait.
    const auto reform = EffectInternals::playhead(effect_).machine().progress().position.reform;
    (reform && reform->hurried ? effect_ : settled()).set_progress(fraction);
    if (refit_) progress_ = fraction;
}

void FittedEffect::set_source(ShapeSource source) {
    Options same_grain = options_;
    same_grain.grain = EffectInternals::playhead(settled()).playlist().grain();
    FittedShapes shapes = source.fit(canvas_, same_grain);
    effect_.become(std::move(shapes.sequence));
    warnings_ = std::move(shapes.warnings);
    source_ = std::move(source);
}

void FittedEffect::set_obstacles(std::vector<Rect> areas) {
    obstacles_ = std::move(areas);
    if (!refit_) effect_.set_obstacles(obstacles_);
}

void FittedEffect::set_options(const Options& options) {
    check_options(options);
    check_holds(options, source_.shape_count());
    const EnumSet<EffectPart> stale = invalidated_by(options_, options);
    const bool needs_new_effect = stale.contains(EffectPart::effect);
    if (!needs_new_effect && !stale.contains(EffectPart::stencils)) {
        if (!refit_) effect_.set_options(source_.options_for(options));
        options_ = options;
        return;
    }
    FittedShapes shapes = source_.fit(canvas_, options);
    if (needs_new_effect || refit_ ||
        shapes.sequence.stencil(0).grain() != EffectInternals::playhead(effect_).playlist().grain()) {
        options_ = options;
        return start_refit(std::move(shapes));
    }
    EffectInternals::restyle(effect_, std::move(shapes.sequence), source_.options_for(options));
    options_ = options;
    warnings_ = std::move(shapes.warnings);
}

void FittedEffect::resize(Size canvas) {
    if (canvas == canvas_) return;
    if (source_.is_quick()) {
        FittedShapes shapes = source_.fit(canvas, options_);
        canvas_ = canvas;
        return start_refit(std::move(shapes));
    }
    check_canvas(canvas);
    canvas_ = canvas;
    refitted_bounds_.reset();
    start_refit([source = source_, canvas, options = options_] { return source.fit(canvas, options).sequence; });
}

void FittedEffect::refit(Size canvas, const Options& options) {
    check_holds(options, source_.shape_count());
    FittedShapes shapes = source_.fit(canvas, options);
    canvas_ = canvas;
    options_ = options;
    start_refit(std::move(shapes));
}

Rect FittedEffect::word_bounds() {
    return refit_ && refitted_bounds_ && effect_.slide() == 0 ? *refitted_bounds_ : settled().word_bounds();
}

}  // namespace sandglyph::detail
