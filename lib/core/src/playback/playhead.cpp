#include "playback/playhead.hpp"

#include <cmath>
#include <numeric>

namespace sandglyph::detail {
namespace {

// Time is rounded to these parts of a tick, on which the frames of all common rates fall exactly. The rounding
// errors of a sum of frame times then cannot change the picture.
constexpr std::int64_t subticks_per_tick = 240;
constexpr Seconds latest{1e12};
constexpr double latest_tick = 1e15;

Tick ticks_in(const Timing& timing) {
    return std::accumulate(timing.begin(), timing.end(), 0);
}

}  // namespace

Playhead::Playhead(Playlist playlist)
    : playlist_{std::move(playlist)},
      timings_(script().transition_count()),
      player_{playlist_, TransitionBuilder{0}.finish(playlist_)} {
    const Options& options = playlist_.options();
    timings_[0] = player_.timing();
    if (options.duration || options.fade_out > Seconds{0}) {
        std::int64_t ticks = 0;
        for (std::size_t index = 0; index < timings_.size(); ++index) ticks += ticks_in(timing_of(index));
        paced_time_ = options.duration.value_or(to_seconds(ticks));
        paced_ticks_ = ticks;
    }
    seek({});
}

void Playhead::seek(Seconds time) {
    time = time > Seconds{0} ? std::min(time, latest) : Seconds{0};
    const std::int64_t subtick =
        std::llround(std::min(time / paced_time_ * static_cast<double>(paced_ticks_), latest_tick) * subticks_per_tick);
    const std::int64_t tick = (subtick + subticks_per_tick - 1) / subticks_per_tick;
    learn_timings_up_to(tick);

    const auto cycle = cycle_length();
    play_to(cycle && !script().loops() ? std::min(tick, *cycle - 1) : tick);
    tick_fraction_ = static_cast<float>(tick * subticks_per_tick - subtick) / subticks_per_tick;
    cycles_played_ = cycle ? subtick / subticks_per_tick / *cycle : 0;
    time_ = time;
    if (!script().loops() && cycles_played_ > 0) {
        cycles_played_ = 1;
        time_ = time_of(*cycle);
    }
    opacity_ = opacity_now();
}

void Playhead::update(Seconds elapsed) {
    seek(time_ + elapsed);
    look_ahead();
}

void Playhead::look_ahead() {
    const std::size_t index = (current_ + 1) % script().transition_count();
    // A transition's first frames do no planning, since opening it was work enough.
    if (index == current_ || (index == 0 && !script().loops()) || player_.tick() < 2) return;
    if (!next_) next_.emplace(index);
    next_->advance(playlist_);
}

Seconds Playhead::time_of(std::int64_t tick) const {
    return tick == paced_ticks_ ? paced_time_
                                : paced_time_ * static_cast<double>(tick) / static_cast<double>(paced_ticks_);
}

float Playhead::opacity_now() const {
    const Options& options = playlist_.options();
    const auto risen = [](Seconds time, Seconds fade) {
        return fade > Seconds{0} ? smoothstep(static_cast<float>(std::clamp(time / fade, 0.0, 1.0))) : 1;
    };
    const std::int64_t cycle = cycle_length().value_or(0);
    const Seconds in_cycle = time_ - time_of(script().loops() ? cycles_played_ * cycle : 0);
    // A film that was started from a later transition neither begins nor, if it loops, ends where the whole one does.
    const bool whole = first_ == 0;
    return (whole ? risen(in_cycle, options.fade_in) : 1) *
           (whole || !script().loops() ? risen(time_of(cycle) - in_cycle, options.fade_out) : 1);
}

Seconds Playhead::rest() const {
    const Options& options = playlist_.options();
    if (word().phase() != Phase::formed || options.fade_in + options.fade_out > Seconds{0}) return {};
    return time_of(script().hold(Phase::formed) - 1 - player_.tick_in_phase());
}

void Playhead::start_from(Cue cue) {
    open(std::min(cue.turn, script().transition_count() - 1));
    first_ = current_;
    current_start_ = 0;
    jump_near(0);
    const int phase_index = std::min(cue.phase_index, script().transition(current_).phases - 1);
    while (player_.phase_index() < phase_index ||
           (player_.tick_in_phase() < cue.tick_in_phase && !player_.phase_is_over())) {
        advance();
    }
    seek(time_of(player_.tick()));
}

Cue Playhead::cue_of(std::size_t shape) const {
    for (std::size_t index = 0; index < script().transition_count(); ++index) {
        const Transition transition = script().transition(index);
        for (int phase_index = 0; phase_index < transition.phases; ++phase_index) {
            if (transition.phase_at(phase_index) == Phase::formed && transition.shape_at(phase_index) == shape)
                return {index, phase_index};
        }
    }
    return {};
}

std::vector<PhaseSpan> Playhead::phases() const {
    std::vector<PhaseSpan> phases;
    std::int64_t tick = 0;
    for (std::size_t order = 0; order < transitions_in_cycle(); ++order) add_phases(phases, transition_at(order), tick);
    return phases;
}

std::vector<PhaseSpan> Playhead::phases_of_turn() const {
    std::vector<PhaseSpan> phases;
    std::int64_t tick = current_start_;
    add_phases(phases, current_, tick);
    return phases;
}

std::size_t Playhead::transitions_in_cycle() const {
    return script().transition_count() - (script().loops() ? 0 : first_);
}

std::size_t Playhead::transition_at(std::size_t order) const {
    return (first_ + order) % script().transition_count();
}

std::optional<std::int64_t> Playhead::cycle_length() const {
    std::int64_t length = 0;
    for (std::size_t order = 0; order < transitions_in_cycle(); ++order) {
        const auto& timing = timings_[transition_at(order)];
        if (!timing) return std::nullopt;
        length += ticks_in(*timing);
    }
    return length;
}

Timing Playhead::timing_of(std::size_t index) const {
    if (!timings_[index]) {
        TransitionPlayer scout =
            index == current_ ? player_ : TransitionPlayer{playlist_, TransitionBuilder{index}.finish(playlist_)};
        while (!scout.timing()) scout.advance();
        timings_[index] = scout.timing();
    }
    return *timings_[index];
}

void Playhead::add_phases(std::vector<PhaseSpan>& phases, std::size_t index, std::int64_t& tick) const {
    const Transition played = script().transition(index);
    const Timing timing = timing_of(index);
    for (int phase_index = 0; phase_index < played.phases; ++phase_index) {
        const Seconds start = time_of(tick);
        tick += timing[static_cast<std::size_t>(phase_index)];
        phases.push_back({played.phase_at(phase_index), start, time_of(tick), played.shape_at(phase_index)});
    }
}

// Plays each fall that ends before the tick and has not been played yet.
void Playhead::learn_timings_up_to(std::int64_t tick) {
    for (std::size_t order = 0; order < transitions_in_cycle() && tick >= 0; ++order) {
        const std::size_t index = transition_at(order);
        if (!timings_[index]) open(index);
        while (!timings_[index] && player_.tick() < tick) advance();
        if (!timings_[index]) return;
        tick -= ticks_in(*timings_[index]);
    }
}

void Playhead::play_to(std::int64_t tick) {
    std::int64_t remainder = tick % cycle_length().value_or(tick + 1);
    std::size_t order = 0;
    for (; timings_[transition_at(order)] && remainder >= ticks_in(*timings_[transition_at(order)]); ++order) {
        remainder -= ticks_in(*timings_[transition_at(order)]);
    }
    open(transition_at(order));
    // Only someone who scrubs goes back within a transition; a loop that comes round should allocate nothing.
    if (tick - remainder == current_start_ && remainder < player_.tick()) snapshots_.start();
    current_start_ = tick - remainder;
    jump_near(static_cast<Tick>(remainder));
    while (player_.tick() < remainder) advance();
    player_.relight();
}

void Playhead::open(std::size_t index) {
    if (index == current_) return;
    TransitionBuilder builder = next_ && next_->index() == index ? std::move(*next_) : TransitionBuilder{index};
    next_.reset();
    player_.open(builder.finish(playlist_));
    current_ = index;
    snapshots_.stop();
    if (!timings_[index]) timings_[index] = player_.timing();
}

// Leaves the player on the latest tick that it can cheaply reach without passing `tick`.
void Playhead::jump_near(Tick tick) {
    constexpr Tick worth_a_copy = 8;
    const bool past = player_.tick() > tick;
    const TransitionPlayer* snapshot = snapshots_.nearest(tick);
    if (snapshot != nullptr && (past || snapshot->tick() > player_.tick() + worth_a_copy)) {
        player_ = *snapshot;
        player_.mark_all_changed();
    } else if (past) {
        player_.restart();
    }
}

void Playhead::advance() {
    player_.advance();
    snapshots_.offer(player_);
    if (!timings_[current_]) timings_[current_] = player_.timing();
}

}  // namespace sandglyph::detail
