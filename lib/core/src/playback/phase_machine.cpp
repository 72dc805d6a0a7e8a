#include "playback/phase_machine.hpp"

#include "grains/weather.hpp"

#include <cassert>

namespace sandglyph::detail {
namespace {

/// About how long a phase takes by some options. A fall's true length is known only by playing it.
Seconds expected_length(Phase phase, const Options& options, const Script& script, bool morphs) {
    constexpr Seconds typical_fall{1.5};
    switch (phase) {
        case Phase::formed: return to_seconds(script.hold(phase));
        case Phase::releasing: return morphs ? for_morph(options).reform_delay : options.release_time;
        case Phase::falling: return morphs ? Seconds{0} : (fades(options) ? options.vanish_time : typical_fall);
        case Phase::piled: return morphs ? Seconds{0} : to_seconds(script.hold(phase));
        case Phase::reforming: break;
    }
    return options.flight_time + (morphs ? Seconds{0} : options.reform_delay);
}

}  // namespace

PhaseMachine::PhaseMachine(const Script& script, Transition transition, ShapePreparer& preparer)
    : shapes_{preparer.shapes()},
      script_{script},
      sand_{shapes_->grid(), shapes_->options(transition.from), shapes_->pool()},
      pile_{shapes_->grid(), shapes_->options(transition.from)},
      styled_shape_{transition.from},
      planned_from_{shapes_} {
    open(transition, preparer);
}

PhaseMachine::PhaseMachine(const SharedShapes& shapes)
    : shapes_{shapes},
      script_{shapes->options()},
      sand_{shapes->grid(), shapes->options(), shapes->pool()},
      pile_{shapes->grid(), shapes->options()},
      at_{.follows_script = false},
      styled_shape_{0},
      pace_{ticks_per_second},
      planned_from_{shapes},
      text_{std::in_place, shapes->first(), shapes->options()} {}

// A phase ends only when the next tick is played, so that each tick belongs to the phase that played it.
void PhaseMachine::step() {
    came_round_ = false;
    // A loading screen cannot wait for a shape that is planned a stage to a frame.
    constexpr int hurried_stages = 3;
    for (int stage = 0; stage < hurried_stages && reform_wait_ && is_loading(); ++stage) plan_ahead();
    if (phase_is_over()) end_phase();
    const bool was_moving = moving();
    sand_.step(pile_);
    if (is_on_film()) ++tick_;
    if (reform_wait_) ++*reform_wait_;

    if (drains() && !sand_.moving()) pile_.drain();
    // A film's flights are paired with the pile's cells, so from their start its pile keeps still.
    const bool pile_moves = pile_.dune() != nullptr || (is_on_film() ? !stands(sand_.phase()) : was_moving);
    settling_ = pile_moves && pile_.settle(drop_into_air());
}

void PhaseMachine::end_phase() {
    const Phase over = sand_.phase();
    if (is_hold(over)) {
        end_hold();
    } else {
        if (over == Phase::falling) fall_ticks_ = sand_.ticks_in_phase();
        came_round_ = over == Phase::reforming && completes_cycle_;
        sand_.next_phase();
        if (sand_.phase() == Phase::reforming) arrive_at(at_.next_shape);
        if (sand_.phase() == Phase::formed) completes_cycle_ = is_arriving_ = false;
    }
    // A morph skips two phases.
    while (is_on_film() && transition_.phase_at(phase_index_ + phase_count) != sand_.phase()) ++phase_index_;
}

void PhaseMachine::end_hold() {
    const bool is_formed = sand_.phase() == Phase::formed;
    const bool is_healing = is_formed && sand_.moving() && heals();
    const bool goes_on = at_.follows_script || at_.must_reform;
    if (is_healing || reform_wait_ || !goes_on) return;
    ended_ = has_ended();
    if (ended_) return;
    if (is_formed) return leave_shape();
    order({at_.next_shape});
}

void PhaseMachine::leave_shape() {
    const bool morphs = morphs_next() && sand_.is_whole();
    if (styled_shape_ != at_.shape) apply_style();
    if (morphs && !take_flights(at_.next_shape, true)) return;
    at_.reform.reset();
    if (morphs) return sand_.morph();
    sand_.crumble();
}

void PhaseMachine::arrive_at(std::size_t shape) {
    completes_cycle_ = script_.loops() && shape == 0;
    is_arriving_ = shape != at_.shape;
    at_.shape = shape;
    at_.next_shape = script_.shape_after(shape);
    at_.must_reform = false;
    at_.crumbled_from = 1;
}

bool PhaseMachine::has_ended() const {
    return !at_.must_reform && script_.hold_is_over(sand_) && script_.ends_with(sand_.phase(), at_.shape);
}

bool PhaseMachine::heals() const {
    return !at_.follows_script || sand_.phase() != Phase::formed || !script_.ends_with(Phase::piled, at_.shape);
}

bool PhaseMachine::finished() const {
    return at_.follows_script ? ended_ : is_hold(sand_.phase()) && !at_.must_reform && !reform_wait_;
}

std::optional<Seconds> PhaseMachine::time_left(Seconds limit) const {
    if (!at_.follows_script) return std::nullopt;
    if (ended_) return Seconds{0};
    const double slowness = ticks_per_second / pace();
    std::size_t shape = at_.shape;
    bool must_reform = at_.must_reform;
    bool morphs = sand_.is_morphing();
    // A rebuilding in other cells is the only reform that comes from no other phase.
    bool may_end_loop = sand_.phase() != Phase::reforming || completes_cycle_;
    Seconds played = to_seconds(sand_.ticks_in_phase());
    Seconds left{};
    for (Phase phase = sand_.phase(); left <= limit; phase = phase_after(phase)) {
        left += std::max(expected_length(phase, shapes_->options(shape), script_, morphs) - played, {}) * slowness;
        played = {};
        const bool ends_loop = may_end_loop && script_.loops() && phase == Phase::reforming && shape == 0;
        if (ends_loop || (!must_reform && script_.ends_with(phase, shape))) return left;
        may_end_loop = true;
        if (phase == Phase::formed) morphs = script_.morphs_from(shape);
        if (phase != Phase::piled) continue;
        shape = must_reform ? at_.next_shape : script_.shape_after(shape);
        must_reform = false;
    }
    return std::nullopt;
}

void PhaseMachine::open(Transition transition, ShapePreparer& preparer) {
    assert(is_on_film() && preparer.shape() == transition.to && preparer.origin());
    PreparedShape& next = preparer.finish();
    const auto& flights = std::get<PlannedFlights>(next.flights);
    transition_ = transition;
    first_plan_ = preparer.origin()->plan;
    release_ticks_ = transition.morphs ? flights.launch_ticks() : first_plan_->release.ticks();
    reform_ticks_ = flights.ticks() - (transition.morphs ? release_ticks_ : 0);
    sand_.reset(first_plan_);
    sand_.change_to(std::move(next));
    prepared_shape_ = transition.to;
    restart();
}

void PhaseMachine::restart() {
    assert(is_on_film());
    sand_.reset(first_plan_);
    pile_.clear();
    phase_index_ = -static_cast<int>(transition_.first_phase);
    at_ = {.shape = transition_.from, .next_shape = transition_.to, .must_reform = phase_index_ < 0};
    styled_shape_ = transition_.from;
    completes_cycle_ = is_arriving_ = false;
    if (phase_index_ < 0 && fades(shapes_->options(transition_.from))) {
        sand_.collapse({});
        phase_index_ = 0;
    } else if (phase_index_ < 0) {
        // A reveal starts from the pile that a dissolve ends on.
        while (phase_index_ < 0 || !phase_is_over()) step();
        sand_.restart_phase();
    }
    // Tick 0 is the first of a hold, in which nothing moves.
    sand_.step(pile_);
    tick_ = 0;
}

bool PhaseMachine::starts_last_hold() const {
    return is_on_film() && sand_.phase() == Phase::reforming && script_.ends_with(Phase::formed, at_.shape) &&
           phase_is_over();
}

std::optional<Timing> PhaseMachine::timing() const {
    const bool falls = !transition_.morphs;
    if (falls && static_cast<int>(transition_.first_phase) + phase_index_ < static_cast<int>(Phase::piled))
        return std::nullopt;
    const Tick reforming = reform_ticks_ - (script_.ends_with(Phase::formed, transition_.to) ? 1 : 0);
    const std::array lengths{script_.hold(Phase::formed), release_ticks_, falls ? fall_ticks_ : 0,
                             falls ? script_.hold(Phase::piled) : 0, reforming};
    Timing timing{};
    for (int index = 0; index < transition_.phases; ++index)
        timing[static_cast<std::size_t>(index)] = lengths[static_cast<std::size_t>(transition_.phase_at(index))];
    return timing;
}

// The camera sets out shortly before the shape breaks, and is back as the next one locks. The two moves are multiplied,
// so that they join smoothly however long the fall between them is.
float PhaseMachine::swing(float tick_fraction) const {
    const Phase phase = sand_.phase();
    const bool stays = phase == Phase::formed && (!at_.follows_script || script_.ends_with(phase, at_.shape));
    if (stays || text_) return 0;
    if (!is_on_film()) return stands(phase) ? 0 : 1;

    const auto eased = [](float passed, Tick length) {
        return 0.5F - 0.5F * cosine(0.5F * saturate(passed / static_cast<float>(std::max(length, 1))));
    };
    const float now = static_cast<float>(tick_) - tick_fraction;
    const Tick hold = script_.hold(Phase::formed);
    const Tick lead = script_.camera_lead();
    const Tick tail = transition_.morphs ? reform_ticks_ / 2 : ticks_per_second;
    const bool starts_whole = transition_.first_phase == Phase::formed;
    const float out = starts_whole ? eased(now - static_cast<float>(hold - lead), lead + release_ticks_ + tail) : 1;
    if (phase != Phase::reforming) return out;
    const Tick left = sand_.ticks_to_lock().value_or(0);
    return left == 0 ? 0 : out * eased(static_cast<float>(left) + tick_fraction, left + sand_.ticks_in_phase());
}

Rect PhaseMachine::shape_bounds() const {
    if (sand_.plan()) return sand_.standing().bounds();
    return text_->shown() ? text_->shown()->bounds() : Rect{};
}

Pile::Drop PhaseMachine::drop_into_air() {
    return [this](Point cell, Colour colour) { sand_.drop(cell, colour); };
}

void PhaseMachine::mark_drawn() {
    sand_.mark_drawn();
    pile_.mark_drawn();
}

}  // namespace sandglyph::detail
