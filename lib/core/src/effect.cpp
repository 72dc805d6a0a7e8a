#include <sandglyph/effect.hpp>

#include "effect/playhead.hpp"
#include "options/option_table.hpp"
#include "paint/painter.hpp"

#include <algorithm>

namespace sandglyph {

struct Effect::State {
    State(const Stencil& stencil, const Options& options) : playhead{stencil, options}, painter{stencil, options} {}

    detail::Playhead playhead;
    detail::Painter painter;
};

Effect::Effect(const Stencil& stencil, const Options& options) {
    detail::check_options(options);
    state_ = std::make_unique<State>(stencil, options);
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

}  // namespace sandglyph
