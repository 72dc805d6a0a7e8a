#include "effect/playhead.hpp"

#include <cmath>

namespace sandglyph::detail {
namespace {

// Time is rounded to these parts of a tick, on which the frames of all common rates fall exactly. The rounding
// errors of a sum of frame times then cannot change the picture.
constexpr std::int64_t moments_per_tick = 240;
constexpr Seconds latest{1e12};
constexpr std::size_t phases_in_a_cycle = 5;

}  // namespace

Playhead::Playhead(const Stencil& stencil, const Options& options)
    : machine_{stencil, options}, loops_{options.mode == Mode::loop} {
    phases_.reserve(phases_in_a_cycle);
    phases_.push_back({machine_.phase(), {}, to_seconds(1)});
}

void Playhead::seek(Seconds time) {
    time_ = time > Seconds{0} ? std::min(time, latest) : Seconds{0};
    const std::int64_t moment = std::llround(time_.count() * ticks_per_second * moments_per_tick);
    std::int64_t tick = (moment + moments_per_tick - 1) / moments_per_tick;
    lead_ = static_cast<float>(tick * moments_per_tick - moment) / moments_per_tick;

    while (!cycle_length_ && machine_.tick() < tick) advance(machine_);
    cycles_played_ = cycle_length_ ? moment / moments_per_tick / *cycle_length_ : 0;
    if (cycle_length_ && loops_) {
        tick %= *cycle_length_;
    } else if (cycle_length_) {
        tick = std::min<std::int64_t>(tick, *cycle_length_ - 1);
        time_ = std::min(time_, to_seconds(*cycle_length_));
        cycles_played_ = std::min<std::int64_t>(cycles_played_, 1);
    }

    if (tick < machine_.tick()) machine_.restart();
    while (machine_.tick() < tick) advance(machine_);
}

const std::vector<PhaseSpan>& Playhead::phases() const {
    if (!cycle_length_) {
        PhaseMachine scout = machine_;
        while (!cycle_length_) advance(scout);
    }
    return phases_;
}

void Playhead::advance(PhaseMachine& machine) const {
    if (!machine.advance()) {
        cycle_length_ = machine.tick() + 1;
    } else if (machine.tick() == ticks_seen_) {
        if (machine.phase() != phases_.back().phase) phases_.push_back({machine.phase(), to_seconds(ticks_seen_), {}});
        phases_.back().end = to_seconds(++ticks_seen_);
    }
}

}  // namespace sandglyph::detail
