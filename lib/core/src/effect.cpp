#include <sandglyph/effect.hpp>

#include "base/limits.hpp"
#include "effect/internals.hpp"
#include "options/option_table.hpp"
#include "paint/film_painter.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>

namespace sandglyph {

struct Effect::State {
    State(Sequence sequence, const Stencil& first, const Options& options)
        : playhead{std::move(sequence), first, options}, painter{first, options} {}

    detail::Playhead playhead;
    detail::FilmPainter painter;
};

Effect::Effect(const Stencil& stencil, const Options& options) {
    detail::check_options(options);
    state_ = std::make_unique<State>(Sequence{1, {}}, stencil, options);
}

Effect::Effect(Sequence sequence, const Options& options) {
    detail::check_options(options);
    if (sequence.length == 0 || !sequence.stencil) throw Error{"the sequence is empty"};
    detail::check_sequence_length(sequence.length);
    const Stencil first = sequence.stencil(0);
    state_ = std::make_unique<State>(std::move(sequence), first, options);
}

Effect::Effect(Effect&& other) noexcept = default;
Effect& Effect::operator=(Effect&& other) noexcept = default;
Effect::~Effect() = default;

void Effect::update(Seconds elapsed) {
    if (elapsed > Seconds{0}) seek(time() + std::min(elapsed, longest_update));
}

void Effect::seek(Seconds time) {
    state_->playhead.seek(time);
}

Seconds Effect::time() const {
    return state_->playhead.time();
}

std::int64_t Effect::cycles_played() const {
    return state_->playhead.cycles_played();
}

Phase Effect::phase() const {
    return state_->playhead.machine().phase();
}

std::size_t Effect::shape() const {
    return state_->playhead.shape();
}

GrainCounts Effect::counts() const {
    const detail::PhaseMachine& machine = state_->playhead.machine();
    return {machine.word().count(), machine.air().count, machine.pile().count()};
}

std::vector<PhaseSpan> Effect::phases() const {
    return state_->playhead.phases();
}

Seconds Effect::duration() const {
    return state_->playhead.phases().back().end;
}

bool Effect::needs_draw() const {
    return !state_->painter.shows(state_->playhead);
}

Picture Effect::draw() {
    return state_->painter.paint(state_->playhead);
}

detail::Playhead& detail::EffectInternals::playhead(Effect& effect) {
    return effect.state_->playhead;
}

}  // namespace sandglyph
