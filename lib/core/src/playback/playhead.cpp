#include "playback/playhead.hpp"

#include <cmath>
#include <numeric>

namespace sandglyph::detail {
namespace {

// Time is rounded to these parts of a tick, on which the frames of all common rates fall exactly. The rounding
// errors of a sum of frame times then cannot change the picture.
constexpr std::int64_t moments_per_tick = 240;
constexpr Seconds latest{1e12};
constexpr double latest_tick = 1e15;

Tick ticks_in(const Timing& timing) {
    return std::accumulate(timing.begin(), timing.end(), 0);
}

}  // namespace

Playhead::Playhead(Playlist playlist)
    : playlist_{std::move(playlist)},
      timings_(script().transition_count()),
      machine_{playlist_, TransitionBuilder{0}.finish(playlist_)} {
    const Options& options = playlist_.options();
    timings_[0] = machine_.timing();
    if (options.duration || options.fade_out > Seconds{0}) {
        std::int64_t ticks = 0;
        for (std::size_t turn = 0; turn < timings_.size(); ++turn) ticks += ticks_in(timing_of(turn));
        paced_time_ = options.duration.value_or(to_seconds(ticks));
        paced_ticks_ = ticks;
    }
    seek({});
}

void Playhead::seek(Seconds time) {
    time = time > Seconds{0} ? std::min(time, latest) : Seconds{0};
    const std::int64_t moment =
        std::llround(std::min(time / paced_time_ * static_cast<double>(paced_ticks_), latest_tick) * moments_per_tick);
    const std::int64_t tick = (moment + moments_per_tick - 1) / moments_per_tick;
    learn_timings_up_to(tick);

    const auto cycle = cycle_length();
    play_to(cycle && !script().loops() ? std::min(tick, *cycle - 1) : tick);
    lead_ = static_cast<float>(tick * moments_per_tick - moment) / moments_per_tick;
    cycles_played_ = cycle ? moment / moments_per_tick / *cycle : 0;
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
    const std::size_t turn = (turn_ + 1) % script().transition_count();
    // Opening the turn was enough for its first frame.
    if (turn == turn_ || (turn == 0 && !script().loops()) || machine_.tick() < 2) return;
    if (!next_) next_.emplace(turn);
    next_->go_on(playlist_);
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
    // A film that was started from a later turn neither begins nor, if it loops, ends where the whole one does.
    const bool whole = first_turn_ == 0;
    return (whole ? risen(in_cycle, options.fade_in) : 1) *
           (whole || !script().loops() ? risen(time_of(cycle) - in_cycle, options.fade_out) : 1);
}

Seconds Playhead::rest() const {
    const Options& options = playlist_.options();
    if (word().phase() != Phase::formed || options.fade_in + options.fade_out > Seconds{0}) return {};
    return time_of(script().hold(Phase::formed) - 1 - machine_.tick_in_phase());
}

void Playhead::start_from(Cue cue) {
    open(std::min(cue.turn, script().transition_count() - 1));
    first_turn_ = turn_;
    turn_start_ = 0;
    wind_near(0);
    const int place = std::min(cue.place, script().transition(turn_).phases - 1);
    while (machine_.phase_index() < place ||
           (machine_.tick_in_phase() < cue.tick_in_phase && !machine_.phase_is_over())) {
        advance();
    }
    seek(time_of(machine_.tick()));
}

Cue Playhead::cue_of(std::size_t shape) const {
    for (std::size_t index = 0; index < script().transition_count(); ++index) {
        const Transition turn = script().transition(index);
        for (int place = 0; place < turn.phases; ++place) {
            if (turn.phase_at(place) == Phase::formed && turn.shape_at(place) == shape) return {index, place};
        }
    }
    return {};
}

std::vector<PhaseSpan> Playhead::phases() const {
    std::vector<PhaseSpan> phases;
    std::int64_t tick = 0;
    for (std::size_t place = 0; place < turns_in_cycle(); ++place) add_phases(phases, turn_at(place), tick);
    return phases;
}

std::vector<PhaseSpan> Playhead::phases_of_turn() const {
    std::vector<PhaseSpan> phases;
    std::int64_t tick = turn_start_;
    add_phases(phases, turn_, tick);
    return phases;
}

std::size_t Playhead::turns_in_cycle() const {
    return script().transition_count() - (script().loops() ? 0 : first_turn_);
}

std::size_t Playhead::turn_at(std::size_t place) const {
    return (first_turn_ + place) % script().transition_count();
}

std::optional<std::int64_t> Playhead::cycle_length() const {
    std::int64_t length = 0;
    for (std::size_t place = 0; place < turns_in_cycle(); ++place) {
        const auto& timing = timings_[turn_at(place)];
        if (!timing) return std::nullopt;
        length += ticks_in(*timing);
    }
    return length;
}

Timing Playhead::timing_of(std::size_t turn) const {
    if (!timings_[turn]) {
        TransitionPlayer scout =
            turn == turn_ ? machine_ : TransitionPlayer{playlist_, TransitionBuilder{turn}.finish(playlist_)};
        while (!scout.timing()) scout.advance();
        timings_[turn] = scout.timing();
    }
    return *timings_[turn];
}

void Playhead::add_phases(std::vector<PhaseSpan>& phases, std::size_t turn, std::int64_t& tick) const {
    const Transition played = script().transition(turn);
    const Timing timing = timing_of(turn);
    for (int place = 0; place < played.phases; ++place) {
        const Seconds start = time_of(tick);
        tick += timing[static_cast<std::size_t>(place)];
        phases.push_back({played.phase_at(place), start, time_of(tick), played.shape_at(place)});
    }
}

// Plays each fall that ends before the tick and has not been played yet.
void Playhead::learn_timings_up_to(std::int64_t tick) {
    for (std::size_t place = 0; place < turns_in_cycle() && tick >= 0; ++place) {
        const std::size_t turn = turn_at(place);
        if (!timings_[turn]) open(turn);
        while (!timings_[turn] && machine_.tick() < tick) advance();
        if (!timings_[turn]) return;
        tick -= ticks_in(*timings_[turn]);
    }
}

void Playhead::play_to(std::int64_t tick) {
    std::int64_t rest = tick % cycle_length().value_or(tick + 1);
    std::size_t place = 0;
    for (; timings_[turn_at(place)] && rest >= ticks_in(*timings_[turn_at(place)]); ++place) {
        rest -= ticks_in(*timings_[turn_at(place)]);
    }
    open(turn_at(place));
    // Only someone who scrubs goes back within a turn; a loop that comes round should allocate nothing.
    if (tick - rest == turn_start_ && rest < machine_.tick()) snapshots_.start();
    turn_start_ = tick - rest;
    wind_near(static_cast<Tick>(rest));
    while (machine_.tick() < rest) advance();
    machine_.relight();
}

void Playhead::open(std::size_t turn) {
    if (turn == turn_) return;
    TransitionBuilder rehearsal = next_ && next_->turn() == turn ? std::move(*next_) : TransitionBuilder{turn};
    next_.reset();
    machine_.open(rehearsal.finish(playlist_));
    turn_ = turn;
    snapshots_.stop();
    if (!timings_[turn]) timings_[turn] = machine_.timing();
}

// Leaves the machine on the latest tick that it can cheaply reach without passing `tick`.
void Playhead::wind_near(Tick tick) {
    constexpr Tick worth_a_copy = 8;
    const bool past = machine_.tick() > tick;
    const TransitionPlayer* snapshot = snapshots_.nearest(tick);
    if (snapshot != nullptr && (past || snapshot->tick() > machine_.tick() + worth_a_copy)) {
        machine_ = *snapshot;
        machine_.mark_all_changed();
    } else if (past) {
        machine_.restart();
    }
}

void Playhead::advance() {
    machine_.advance();
    snapshots_.offer(machine_);
    if (!timings_[turn_]) timings_[turn_] = machine_.timing();
}

}  // namespace sandglyph::detail
