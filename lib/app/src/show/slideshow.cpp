#include "app/show/slideshow.hpp"

#include "cross_fade.hpp"
#include "options/option_table.hpp"
#include "playback/effect_internals.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>
#include <array>

namespace sandglyph::app {
namespace {

/// Moves a shape within its canvas. The shape keeps clear of the edges and, if it can, of the bottom, where the sand
/// needs room to fall.
Stencil positioned(const Stencil& stencil, Vec2 position) {
    const auto shift = [](int start, int length, int side, float reach, float fraction) {
        const auto spare = static_cast<float>(side - length);
        const float margin = std::min(0.04F * static_cast<float>(side), spare / 2);
        const float last =
            std::clamp(reach * static_cast<float>(side) - static_cast<float>(length), spare / 2, spare - margin);
        return detail::round_to_int(detail::mix(margin, last, fraction)) - start;
    };
    const Rect bounds = stencil.bounds();
    return stencil.moved_by({shift(bounds.left, bounds.width(), stencil.grid().width, 1, position.x),
                             shift(bounds.top, bounds.height(), stencil.grid().height, 0.74F, position.y)});
}

}  // namespace

Slideshow::Slideshow(StoryboardOf storyboard_of, SlidePicker picker, Size canvas, Executor executor)
    : storyboard_of_{std::move(storyboard_of)},
      executor_{std::move(executor)},
      picker_{std::move(picker)},
      current_{picker_.next()},
      canvas_{canvas},
      effect_{first_transition()} {}

Slideshow::~Slideshow() = default;

Effect Slideshow::transition(const SlideChoice& from, const SlideChoice& to) const {
    const Storyboard ends = storyboard_of_(from, to);
    Options options = ends.options;
    options.seed = from.seed;
    options.vanish |= options.mode == Mode::in_out;
    options.mode = Mode::loop;
    options.fade_in = options.fade_out = {};
    // The duration is doubled, since the effect's cycle has a way back too, which is never played.
    if (options.duration)
        options.duration = std::min(*options.duration * 2, Seconds{option_named("duration").range.max});
    const Sequence shapes = shapes_of(ends, canvas_);
    const std::array stencils{positioned(shapes.stencil(0), from.position),
                              positioned(shapes.stencil(shapes.length - 1), to.position)};
    return Effect{Sequence{2, [stencils](std::size_t index) { return stencils.at(index); }}, options};
}

Effect Slideshow::first_transition() {
    for (std::size_t tries = 1;; ++tries, current_ = picker_.next()) {
        try {
            static_cast<void>(shapes_of(storyboard_of_(current_, current_), canvas_).stencil(0));
            break;
        } catch (const Error&) {
            if (tries > 2 * picker_.slide_count()) throw;
        }
    }
    return next_transition();
}

Effect Slideshow::next_transition() {
    for (std::size_t tries = 1;; ++tries) {
        const SlideChoice to = picker_.next();
        try {
            Effect effect = transition(current_, to);
            current_ = to;
            return effect;
        } catch (const Error&) {
            if (tries > 2 * picker_.slide_count()) throw;
        }
    }
}

void Slideshow::update(Seconds elapsed) {
    if (fade_ && fade_->finished()) fade_.reset();
    if (fade_) fade_->update(elapsed);
    const auto arrived = [&] { return detail::EffectInternals::playhead(effect_).cue().transition == 1; };
    if (!arrived()) effect_.seek(effect_.time() + std::min(elapsed, idle_time_ + Effect::longest_update));
    // The build waits for the end of the hold, so that the program sleeps through all of it.
    if (!next_.pending() && effect_.phase() != Phase::formed) next_ = {executor_, [this] { return next_transition(); }};
    if (arrived()) {
        fade_ = std::make_unique<CrossFade>(effect_.draw());
        effect_ = next_.pending() ? next_.take() : next_transition();
    }
    idle_time_ = detail::EffectInternals::playhead(effect_).rest();
}

Picture Slideshow::draw() {
    return fade_ ? fade_->mix(effect_.draw()) : effect_.draw();
}

}  // namespace sandglyph::app
