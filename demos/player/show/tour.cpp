#include "show/tour.hpp"

#include "options/option_table.hpp"
#include "playback/effect_internals.hpp"

#include <sandglyph/error.hpp>

namespace player {
namespace {

using namespace sandglyph;
using namespace sandglyph::detail;

/// It keeps clear of the edges and, if it can, of the foot, where the sand needs room to fall.
Stencil placed(const Stencil& stencil, Vector place) {
    const auto shift = [](int start, int length, int side, float reach, float share) {
        const auto spare = static_cast<float>(side - length);
        const float margin = std::min(0.04F * static_cast<float>(side), spare / 2);
        const float last =
            std::clamp(reach * static_cast<float>(side) - static_cast<float>(length), spare / 2, spare - margin);
        return round_to_int(mix(margin, last, share)) - start;
    };
    const Rect bounds = stencil.bounds();
    return stencil.moved_by({shift(bounds.left, bounds.width(), stencil.grid().width, 1, place.x),
                             shift(bounds.top, bounds.height(), stencil.grid().height, 0.74F, place.y)});
}

}  // namespace

Tour::Tour(std::vector<Slide> slides, OptionsOf options_of, Itinerary itinerary, Size canvas)
    : slides_{std::move(slides)},
      options_of_{std::move(options_of)},
      itinerary_{std::move(itinerary)},
      stop_{itinerary_.next()},
      canvas_{canvas},
      effect_{first_leg()} {}

Effect Tour::leg(const Stop& from, const Stop& to) const {
    Options options = options_of_(from.preset);
    options.seed = from.seed;
    options.mode = Mode::loop;
    options.fade_in = options.fade_out = {};
    // The effect's cycle has a way back too, which is never played.
    if (options.duration)
        options.duration = std::min(*options.duration * 2, Seconds{option_named("duration").range.most});
    std::vector<Slide> ends{slides_[from.slide]};
    if (to.slide != from.slide) ends.push_back(slides_[to.slide]);
    const Sequence shapes = sequence_from_slides(ends, canvas_, options);
    const std::array stencils{placed(shapes.stencil(0), from.place),
                              placed(shapes.stencil(shapes.length - 1), to.place)};
    return Effect{Sequence{2, [stencils](std::size_t index) { return stencils.at(index); }}, options};
}

Effect Tour::first_leg() {
    for (std::size_t tries = 1;; ++tries, stop_ = itinerary_.next()) {
        try {
            static_cast<void>(
                sequence_from_slides({slides_[stop_.slide]}, canvas_, options_of_(stop_.preset)).stencil(0));
            break;
        } catch (const Error&) {
            if (tries > 2 * slides_.size()) throw;
        }
    }
    return next_leg();
}

Effect Tour::next_leg() {
    for (std::size_t tries = 1;; ++tries) {
        const Stop to = itinerary_.next();
        try {
            Effect effect = leg(stop_, to);
            stop_ = to;
            return effect;
        } catch (const Error&) {
            if (tries > 2 * slides_.size()) throw;
        }
    }
}

void Tour::update(Seconds elapsed) {
    if (fade_ && fade_->over()) fade_.reset();
    if (fade_) fade_->update(elapsed);
    const auto arrived = [&] { return EffectInternals::playhead(effect_).cue().turn == 1; };
    if (!arrived()) effect_.seek(effect_.time() + std::min(elapsed, rest_ + Effect::longest_update));
    // Not sooner, so that a hold is all sleep.
    if (!next_.valid() && effect_.phase() != Phase::formed)
        next_ = std::async(std::launch::async, &Tour::next_leg, this);
    if (arrived()) {
        fade_.emplace(effect_.draw());
        effect_ = next_.valid() ? next_.get() : next_leg();
    }
    rest_ = EffectInternals::playhead(effect_).rest();
}

Picture Tour::draw() {
    return fade_ ? fade_->mix(effect_.draw()) : effect_.draw();
}

}  // namespace player
