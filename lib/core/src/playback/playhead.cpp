#include "playback/playhead.hpp"

#include "grains/solid.hpp"

#include <algorithm>
#include <cmath>

namespace sandglyph::detail {
namespace {

// Time is rounded to these parts of a tick, on which the frames of all common rates fall exactly. The rounding
// errors of a sum of frame times then cannot change the picture.
constexpr std::int64_t subticks_per_tick = 240;
constexpr Seconds latest{1e12};
constexpr double latest_tick = 1e15;

ShapePreparer preparer_of(const SharedShapes& shapes, Transition transition) {
    return {shapes, transition.to,
            ShapePreparer::Origin{transition.from, shapes->plan(transition.from), transition.morphs}};
}

PhaseMachine machine_at(const SharedShapes& shapes, const Script& script, std::size_t index) {
    ShapePreparer preparer = preparer_of(shapes, script.transition(index));
    return {script, script.transition(index), preparer};
}

}  // namespace

Playhead::Playhead(const SharedShapes& shapes)
    : Playhead{machine_at(shapes, Script{shapes->options(), shapes->size()}, 0)} {
    make_timetable();
    machine_.set_script(script());
    note_timing();
    seek({});
}

Playhead::Playhead(PhaseMachine machine) : timetable_{machine.script()}, machine_{std::move(machine)} {
    if (machine_.changes_text()) feed_ = FeedTime{};
}

Playhead Playhead::film_of_text(Options options) const {
    options.floor_height = shapes().options().floor_height;
    const Stencil& text = machine_.shown_text().value();
    return Playhead{
        std::make_shared<ShapeSet>(Sequence{1, {}}, text, std::move(options), std::vector<Options>{}, shapes().pool())};
}

void Playhead::make_timetable() const {
    if (has_timetable_) return;
    const Options& options = shapes().options();
    timetable_ = Timetable{Script{options, shapes().size()}};
    const ShotTimes& times = script().times();
    if (options.duration || times.in || times.caption || times.out) {
        fit_times();
    } else {
        measure_last(options.fade_out);
    }
    has_timetable_ = true;
}

// A long sequence cannot wait for all its falls to be simulated, so one stands for the rest.
void Playhead::fit_times() const {
    constexpr std::size_t max_measured = 4;
    const Options& options = shapes().options();
    const std::size_t count = script().transition_count();
    const bool is_long = script().shape_count() > max_measured;
    for (std::size_t index = 0; index < count; ++index) {
        // Among morphs, the way in and the way out are like no other transition.
        if (!is_long || (script().transition(1).morphs && !script().transition(index).morphs)) measure(index);
    }
    const ShotTimes& times = script().times();
    if (!is_long && !times.in && !times.caption && !times.hold && !times.out)
        return timetable_.fit_to(*options.duration);
    timetable_.allot(is_long ? measure(script().starts_unbuilt() ? 1 : 0) : Timing{}, options.duration);
    timetable_.set_hold(Script{options, shapes().size(), timetable_.pace()});
}

void Playhead::measure_last(Seconds time) const {
    for (std::size_t index = script().transition_count(); index > 0 && time > Seconds{0};) {
        measure(--index);
        time -= to_seconds(*timetable_.length(index));
    }
}

void Playhead::seek(Seconds time) {
    if (!feed_) go_to(time);
}

void Playhead::go_to(Seconds time) {
    make_timetable();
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
    if (!script().loops() && cycles_played_ > 0) {
        cycles_played_ = 1;
        time_ = timetable_.time_of(static_cast<double>(*cycle));
    }

    // A film that was started from a later transition neither begins nor, if it loops, ends where the whole one does.
    const bool is_whole = timetable_.transition_at(0) == 0;
    const std::int64_t cycle_start = script().loops() ? cycles_played_ * cycle.value_or(0) : 0;
    const Seconds in_cycle = time_ - timetable_.time_of(static_cast<double>(cycle_start));
    // While the cycle's length is unknown, its end is further away than the fade is long.
    const bool ends = cycle && (is_whole || !script().loops());
    time_in_cycle_ = is_whole ? in_cycle : latest;
    opacity_ = opacity_at(ends ? std::optional{duration() - in_cycle} : std::nullopt);
}

void Playhead::update(Seconds elapsed) {
    if (machine_.is_on_film()) {
        go_to(time_ + elapsed);
        look_ahead(elapsed);
    } else {
        play_off_film(elapsed);
    }
    if (feed_) set_time(feed_->time + elapsed, feed_->end);
}

void Playhead::look_ahead(Seconds elapsed) {
    const std::size_t index = script().transition_after(current_);
    // A transition's first frames do no planning, since opening it was work enough.
    if (index == current_ || (index == 0 && !script().loops()) || machine_.tick() < 2) return;
    if (!next_) next_ = preparer_of(machine_.shapes(), script().transition(index));
    if (!next_->done()) return next_->advance();
    if (!timetable_.has_allotments() || timetable_.timing(index) || next_->failed()) return;

    // A stretched transition must be measured before it plays. Played a little faster than the film, it is in time.
    if (!measuring_) {
        ShapePreparer copy = *next_;
        measuring_.emplace(script(), script().transition(index), copy);
    }
    for (double due = elapsed.count() * pace() + 1; due > 0 && !measuring_->timing(); --due) measuring_->step();
    if (!measuring_->timing()) return;
    timetable_.set_timing(index, *measuring_->timing());
    measuring_.reset();
}

void Playhead::play_off_film(Seconds elapsed) {
    time_ += elapsed;
    time_in_cycle_ += elapsed;
    machine_.plan_ahead();
    // A short duration can make the pace so high that an update would stall the host.
    constexpr double max_ticks = 120;
    timer_.advance(std::min(elapsed.count() * pace(), max_ticks), [&] {
        machine_.step();
        follow_swing();
        if (machine_.ended()) cycles_played_ = 1;
        if (!machine_.came_round()) return;
        ++cycles_played_;
        time_in_cycle_ = {};
    });

    // An event can move the cycle's end, so the opacity follows no faster than the quickest fade changes it.
    const Options& options = shapes().options();
    constexpr double steepest_slope = 1.5;
    Seconds quickest{0.25};
    for (const Seconds fade : {options.fade_in, options.fade_out}) {
        if (fade > Seconds{0}) quickest = std::min(quickest, fade);
    }
    const auto change = static_cast<float>(steepest_slope * (elapsed / quickest));
    opacity_ = std::clamp(opacity_at(machine_.time_left(options.fade_out)), opacity_ - change, opacity_ + change);
}

void Playhead::follow_swing() {
    constexpr float rate = 0.03F;
    const float gap = machine_.swing(0) - swing_;
    swing_speed_ += rate * (rate * gap - 1.8F * swing_speed_);
    swing_ = saturate(swing_ + swing_speed_);
    // A spring never quite arrives, but the picture must come to rest.
    if (std::abs(gap) > 1e-4F && swing_ > 0 && swing_ < 1) return;
    if (std::abs(gap) <= 1e-4F) swing_ = machine_.swing(0);
    swing_speed_ = 0;
}

float Playhead::opacity_at(std::optional<Seconds> time_left) const {
    const auto risen = [](Seconds time, Seconds fade) {
        return fade > Seconds{0} ? smoothstep(static_cast<float>(std::clamp(time / fade, 0.0, 1.0))) : 1;
    };
    const Options& options = shapes().options();
    return risen(time_in_cycle_, options.fade_in) * (time_left ? risen(*time_left, options.fade_out) : 1);
}

PhaseMachine& Playhead::touch() {
    if (!machine_.is_on_film()) return machine_;
    swing_ = swing();
    swing_speed_ = 0;
    machine_.leave_film(timetable_.pace());
    next_.reset();
    measuring_.reset();
    // Freeing any snapshots would take several frames' time, so that is left to the next seek.
    return machine_;
}

void Playhead::become(SharedShapes shapes) {
    touch().become(std::move(shapes));
    has_timetable_ = false;
}

void Playhead::restyle(SharedShapes shapes) {
    touch().restyle(std::move(shapes));
    has_timetable_ = false;
}

void Playhead::set_time(Seconds time, std::optional<Seconds> end) {
    feed_ = {time, end};
    time_in_cycle_ = time;
    opacity_ = opacity_at(end ? std::optional{*end - time} : std::nullopt);
}

bool Playhead::finished() const {
    if (feed_) return feed_->end && feed_->time >= *feed_->end;
    return machine_.is_on_film() ? !script().loops() && cycles_played_ > 0 : machine_.finished();
}

Phase Playhead::phase() const {
    if (machine_.starts_last_hold() && timer_.tick_fraction() == 0) return Phase::formed;
    return machine_.sand().is_morphing() ? Phase::reforming : machine_.sand().phase();
}

std::size_t Playhead::slide() const {
    const bool takes_off = machine_.sand().is_morphing() && machine_.sand().phase() == Phase::releasing;
    return takes_off ? machine_.progress().position.next_shape : machine_.shape();
}

double Playhead::pace() const {
    return machine_.is_on_film() ? timetable_.pace_at(current_, machine_.tick()) : machine_.pace();
}

Seconds Playhead::rest() const {
    const Options& options = shapes().options();
    const bool lively =
        shapes().options(machine_.shape()).glints > 0 || options.fade_in + options.fade_out > Seconds{0};
    if (!machine_.is_on_film() || machine_.sand().phase() != Phase::formed || lively) return {};
    const Tick lead = has_depth(options) && options.camera != CameraMove::still ? script().camera_lead() : 0;
    return Seconds{std::max(0, script().hold(Phase::formed) - lead - machine_.sand().ticks_in_phase()) / pace()};
}

Cue Playhead::cue() const {
    if (machine_.is_on_film()) return {current_, machine_.phase_index(), machine_.sand().ticks_in_phase() - 1};
    return {.touched = Cue::Touched{machine_.progress(), time_, time_in_cycle_, cycles_played_, opacity_}};
}

void Playhead::start_from(const Cue& cue, std::span<const Rect> obstacles) {
    if (feed_) return;
    cue.touched ? resume(*cue.touched, obstacles) : start_film_from(cue);
}

void Playhead::start_film_from(const Cue& cue) {
    make_timetable();
    open(std::min(cue.transition, script().transition_count() - 1));
    timetable_.start_with(current_);
    current_start_ = 0;
    jump_near(0);
    const int phase_index = std::min(cue.phase_index, script().transition(current_).phases - 1);
    while (machine_.phase_index() < phase_index ||
           (machine_.sand().ticks_in_phase() <= cue.tick_in_phase && !machine_.phase_is_over())) {
        advance();
    }
    measure_if_stretched();
    seek(timetable_.time_of(timetable_.film_ticks(current_, machine_.tick())));
}

void Playhead::resume(Cue::Touched touched, std::span<const Rect> obstacles) {
    PhaseMachine::Position& position = touched.progress.position;
    // Other settings may have fewer shapes.
    if (std::max(position.shape, position.next_shape) >= shapes().size()) touched.progress = {};
    start_film_from(cue_of(position.shape));
    touch().set_obstacles(obstacles);
    // The film that a seek goes back to is the whole one.
    timetable_.start_with(0);
    machine_.resume(touched.progress);
    time_ = touched.time;
    time_in_cycle_ = touched.time_in_cycle;
    cycles_played_ = touched.cycles;
    opacity_ = touched.opacity;
}

Cue Playhead::cue_of(std::size_t shape) const {
    if (feed_) return {};
    make_timetable();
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
    if (feed_) return feed_->end.value_or(endless_text_length);
    make_timetable();
    const auto cycle = timetable_.cycle_length();
    return cycle ? timetable_.time_of(static_cast<double>(*cycle)) : phases().back().end;
}

std::vector<PhaseSpan> Playhead::phases() const {
    if (feed_) return {{Phase::formed, {}, feed_->end.value_or(endless_text_length)}};
    make_timetable();
    std::vector<PhaseSpan> phases;
    std::int64_t start = 0;
    for (std::size_t order = 0; order < timetable_.transitions_in_cycle(); ++order) {
        add_phases(phases, timetable_.transition_at(order), start);
        start += *timetable_.length(timetable_.transition_at(order));
    }
    // Only in a morph does a release lead straight to a reform, and its grains are flying home from the start.
    for (std::size_t index = 1; index < phases.size(); ++index) {
        if (phases[index - 1].phase != Phase::releasing || phases[index].phase != Phase::reforming) continue;
        phases[index].start = phases[index - 1].start;
        phases.erase(phases.begin() + static_cast<std::ptrdiff_t>(index) - 1);
    }
    return phases;
}

std::vector<PhaseSpan> Playhead::phases_of_transition() const {
    if (feed_) return phases();
    make_timetable();
    std::vector<PhaseSpan> phases;
    add_phases(phases, std::min(current_, script().transition_count() - 1), current_start_);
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
        const bool is_playing = machine_.is_on_film() && index == current_;
        PhaseMachine machine = is_playing ? machine_ : machine_at(machine_.shapes(), script(), index);
        while (!machine.timing()) machine.step();
        timetable_.set_timing(index, *machine.timing());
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
        while (!timetable_.length(index) && machine_.tick() < tick) advance();
        if (!timetable_.length(index)) return;
        tick -= *timetable_.length(index);
    }
}

void Playhead::play_to(std::int64_t film_tick, float early) {
    const auto [index, offset] = timetable_.locate(film_tick);
    open(index);
    measure_if_stretched();
    const double exact = timetable_.own_ticks(index, offset, static_cast<double>(early));
    // Stretching rounds, and must not carry a time that is on a tick over to the next.
    const auto tick = std::max(0, static_cast<Tick>(std::ceil(exact - 0.5 / subticks_per_tick)));
    timer_ = TickTimer{saturate(static_cast<float>(tick - exact))};

    // Only someone who scrubs goes back within a transition; a loop that comes round should allocate nothing.
    if (film_tick - offset == current_start_ && tick < machine_.tick()) snapshots_.start();
    current_start_ = film_tick - offset;
    jump_near(tick);
    for (Tick due = tick - machine_.tick(); due > 0; --due) advance();
}

void Playhead::open(std::size_t index) {
    if (index == current_ && machine_.is_on_film()) return;
    const Transition transition = script().transition(index);
    if (index != script().transition_after(current_)) next_.reset();
    ShapePreparer preparer = next_ ? std::move(*next_) : preparer_of(machine_.shapes(), transition);
    next_.reset();
    measuring_.reset();
    if (machine_.is_on_film() && !shapes().has_styles()) {
        machine_.open(transition, preparer);
    } else {
        machine_ = {script(), transition, preparer};
    }
    current_ = index;
    snapshots_.stop();
    note_timing();
}

// Leaves the machine on the latest tick that it can cheaply reach without passing `tick`.
void Playhead::jump_near(Tick tick) {
    constexpr Tick worth_a_copy = 8;
    const bool past = machine_.tick() > tick;
    const PhaseMachine* snapshot = snapshots_.nearest(tick);
    if (snapshot != nullptr && (past || snapshot->tick() > machine_.tick() + worth_a_copy)) {
        machine_ = *snapshot;
        machine_.mark_all_changed();
    } else if (past) {
        machine_.restart();
    }
}

void Playhead::advance() {
    if (!machine_.transition_is_over()) machine_.step();
    snapshots_.offer(machine_);
    note_timing();
}

void Playhead::note_timing() {
    if (const auto timing = machine_.timing()) timetable_.set_timing(current_, *timing);
}

}  // namespace sandglyph::detail
