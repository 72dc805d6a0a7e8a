#include "playback/playhead.hpp"

#include <algorithm>
#include <cmath>

namespace sandglyph::detail {
namespace {

// Time is rounded to these parts of a tick, on which the frames of all common rates fall exactly. The rounding
// errors of a sum of frame times then cannot change the picture.
constexpr std::int64_t subticks_per_tick = 240;
constexpr Seconds latest{1e12};
constexpr double latest_tick = 1e15;

}  // namespace

Playhead::Playhead(Playlist playlist)
    : playlist_{std::move(playlist)}, timetable_{script()}, player_{playlist_, TransitionBuilder{0}.finish(playlist_)} {
    note_timing();
    if (playlist_.options().duration) {
        fit_to(*playlist_.options().duration);
    } else {
        if (playlist_.options().hold) set_hold(*playlist_.options().hold);
        measure_last(playlist_.options().fade_out);
    }
    seek({});
}

void Playhead::fit_to(Seconds duration) {
    constexpr std::size_t max_measured = 4;
    const std::size_t count = script().transition_count();
    if (script().shape_count() <= max_measured) {
        for (std::size_t index = 0; index < count; ++index) measure(index);
    } else {
        timetable_.allot_like(measure(script().transition(0).first_phase == Phase::formed ? 0 : 1));
        // Among morphs, the way in and the way out are like no other transition.
        for (const std::size_t end : {std::size_t{0}, count - 1}) {
            if (script().transition(1).morphs && !script().transition(end).morphs) timetable_.allot(end, measure(end));
        }
    }
    if (const auto hold = playlist_.options().hold) {
        // The motion fills what the holds leave, and each hold is as many ticks as take its time at that pace.
        const auto shapes = static_cast<double>(script().shape_count());
        const double moving = static_cast<double>(*timetable_.cycle_length()) - shapes * script().hold(Phase::formed);
        const double ticks = moving * (*hold / (duration - shapes * *hold));
        set_hold(to_seconds(std::min<std::int64_t>(std::llround(ticks), max_ticks_in_phase / 2)));
    }
    timetable_.fit_to(duration);
}

void Playhead::set_hold(Seconds hold) {
    playlist_.set_formed_hold(hold);
    player_.set_script(script());
    timetable_.set_hold(script());
}

void Playhead::measure_last(Seconds time) {
    for (std::size_t index = script().transition_count(); index > 0 && time > Seconds{0};) {
        measure(--index);
        time -= to_seconds(*timetable_.length(index));
    }
}

void Playhead::seek(Seconds time) {
    time = time > Seconds{0} ? std::min(time, latest) : Seconds{0};
    const std::int64_t subtick = std::llround(std::min(timetable_.ticks_in(time), latest_tick) * subticks_per_tick);
    const std::int64_t tick = (subtick + subticks_per_tick - 1) / subticks_per_tick;
    learn_lengths_up_to(tick);

    const auto cycle = timetable_.cycle_length();
    const bool past_the_end = cycle && !script().loops() && tick >= *cycle;
    const float early = static_cast<float>(tick * subticks_per_tick - subtick) / subticks_per_tick;
    play_to(past_the_end ? *cycle - 1 : tick, past_the_end ? 0 : early);
    cycles_played_ = cycle ? subtick / subticks_per_tick / *cycle : 0;
    time_ = time;
    if (finished()) {
        cycles_played_ = 1;
        time_ = duration();
    }
    opacity_ = opacity_now();
}

void Playhead::update(Seconds elapsed) {
    seek(time_ + elapsed);
    look_ahead(elapsed);
}

void Playhead::look_ahead(Seconds elapsed) {
    const std::size_t index = (current_ + 1) % script().transition_count();
    // A transition's first frames do no planning, since opening it was work enough.
    if (index == current_ || (index == 0 && !script().loops()) || player_.tick() < 2) return;
    if (!next_) next_.emplace(index);
    if (!next_->done()) return next_->advance(playlist_);
    if (!timetable_.has_allotments() || timetable_.timing(index)) return;

    // A stretched transition must be measured before it plays. A little faster than the film, the scout is in time.
    if (!look_ahead_player_) look_ahead_player_.emplace(playlist_, TransitionBuilder{*next_}.finish(playlist_));
    for (double due = timetable_.ticks_in(elapsed) + 1; due > 0 && !look_ahead_player_->timing(); --due)
        look_ahead_player_->advance();
    if (!look_ahead_player_->timing()) return;
    timetable_.set_timing(index, *look_ahead_player_->timing());
    look_ahead_player_.reset();
}

float Playhead::opacity_now() const {
    const Options& options = playlist_.options();
    const auto risen = [](Seconds time, Seconds fade) {
        return fade > Seconds{0} ? smoothstep(static_cast<float>(std::clamp(time / fade, 0.0, 1.0))) : 1;
    };
    // While the cycle's length is unknown, its end is further away than the fade is long.
    const auto cycle = timetable_.cycle_length();
    const std::int64_t cycle_start = script().loops() ? cycles_played_ * cycle.value_or(0) : 0;
    const Seconds in_cycle = time_ - timetable_.time_of(static_cast<double>(cycle_start));
    // A film that was started from a later transition neither begins nor, if it loops, ends where the whole one does.
    const bool whole = timetable_.transition_at(0) == 0;
    return (whole ? risen(in_cycle, options.fade_in) : 1) *
           (cycle && (whole || !script().loops()) ? risen(duration() - in_cycle, options.fade_out) : 1);
}

double Playhead::pace() const {
    return timetable_.ticks_in(Seconds{1}) * timetable_.stretch(current_);
}

Seconds Playhead::rest() const {
    const Options& options = playlist_.options();
    const bool lively = playlist_.options(shape()).glints > 0 || options.fade_in + options.fade_out > Seconds{0};
    if (word().phase() != Phase::formed || lively) return {};
    const Tick left = script().hold(Phase::formed) - 1 - player_.tick_in_phase();
    return timetable_.time_of(left);
}

void Playhead::start_from(Cue cue) {
    open(std::min(cue.transition, script().transition_count() - 1));
    timetable_.start_with(current_);
    current_start_ = 0;
    jump_near(0);
    const int phase_index = std::min(cue.phase_index, script().transition(current_).phases - 1);
    while (player_.phase_index() < phase_index ||
           (player_.tick_in_phase() < cue.tick_in_phase && !player_.phase_is_over())) {
        advance();
    }
    measure_if_stretched();
    seek(timetable_.time_of(timetable_.film_ticks(current_, player_.tick())));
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

Seconds Playhead::duration() const {
    const auto cycle = timetable_.cycle_length();
    return cycle ? timetable_.time_of(static_cast<double>(*cycle)) : phases().back().end;
}

std::vector<PhaseSpan> Playhead::phases() const {
    std::vector<PhaseSpan> phases;
    std::int64_t start = 0;
    for (std::size_t order = 0; order < timetable_.transitions_in_cycle(); ++order) {
        add_phases(phases, timetable_.transition_at(order), start);
        start += *timetable_.length(timetable_.transition_at(order));
    }
    return phases;
}

std::vector<PhaseSpan> Playhead::phases_of_transition() const {
    std::vector<PhaseSpan> phases;
    add_phases(phases, current_, current_start_);
    return phases;
}

void Playhead::add_phases(std::vector<PhaseSpan>& phases, std::size_t index, std::int64_t start) const {
    const Transition transition = script().transition(index);
    const Timing timing = measure(index);
    const auto time_after = [&](double ticks) { return timetable_.time_of(static_cast<double>(start) + ticks); };
    Tick played = 0;
    for (int phase_index = 0; phase_index < transition.phases; ++phase_index) {
        const Seconds from = time_after(timetable_.film_ticks(index, played));
        played += timing[static_cast<std::size_t>(phase_index)];
        const Seconds to = time_after(timetable_.film_ticks(index, played));
        if (timing[static_cast<std::size_t>(phase_index)] > 0)
            phases.push_back({transition.phase_at(phase_index), from, to, transition.shape_at(phase_index)});
    }
    phases.back().end = time_after(*timetable_.length(index));
}

Timing Playhead::measure(std::size_t index) const {
    if (!timetable_.timing(index)) {
        TransitionPlayer look_ahead_player =
            index == current_ ? player_ : TransitionPlayer{playlist_, TransitionBuilder{index}.finish(playlist_)};
        while (!look_ahead_player.timing()) look_ahead_player.advance();
        timetable_.set_timing(index, *look_ahead_player.timing());
    }
    return *timetable_.timing(index);
}

void Playhead::measure_if_stretched() const {
    if (timetable_.has_allotments()) measure(current_);
}

// Plays each fall that ends before the tick and has not been played yet.
void Playhead::learn_lengths_up_to(std::int64_t tick) {
    for (std::size_t order = 0; order < timetable_.transitions_in_cycle() && tick >= 0; ++order) {
        const std::size_t index = timetable_.transition_at(order);
        if (!timetable_.length(index)) open(index);
        while (!timetable_.length(index) && player_.tick() < tick) advance();
        if (!timetable_.length(index)) return;
        tick -= *timetable_.length(index);
    }
}

void Playhead::play_to(std::int64_t film_tick, float early) {
    const auto [index, offset] = timetable_.locate(film_tick);
    open(index);
    measure_if_stretched();
    const double exact = timetable_.own_ticks(index, offset - static_cast<double>(early));
    // Stretching rounds, and must not carry a time that is on a tick over to the next.
    const auto tick = std::max(0, static_cast<Tick>(std::ceil(exact - 0.5 / subticks_per_tick)));
    tick_fraction_ = saturate(static_cast<float>(tick - exact));

    // Only someone who scrubs goes back within a transition; a loop that comes round should allocate nothing.
    if (film_tick - offset == current_start_ && tick < player_.tick()) snapshots_.start();
    current_start_ = film_tick - offset;
    jump_near(tick);
    for (Tick due = tick - player_.tick(); due > 0; --due) advance();
}

void Playhead::open(std::size_t index) {
    if (index == current_) return;
    TransitionBuilder builder = next_ && next_->index() == index ? std::move(*next_) : TransitionBuilder{index};
    next_.reset();
    look_ahead_player_.reset();
    if (playlist_.has_styles()) {
        player_ = TransitionPlayer{playlist_, builder.finish(playlist_)};
    } else {
        player_.open(builder.finish(playlist_));
    }
    current_ = index;
    snapshots_.stop();
    note_timing();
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
    note_timing();
}

void Playhead::note_timing() {
    if (const auto timing = player_.timing()) timetable_.set_timing(current_, *timing);
}

}  // namespace sandglyph::detail
