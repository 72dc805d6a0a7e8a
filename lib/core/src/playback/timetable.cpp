#include "playback/timetable.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sandglyph::detail {
namespace {

Tick total_of(const Timing& timing) {
    return std::accumulate(timing.begin(), timing.end(), 0);
}

}  // namespace

Timetable::Timetable(const Script& script) : script_{script}, timings_(script.transition_count()) {}

void Timetable::allot_like(const Timing& sample) {
    allotted_.assign(timings_.size(), 0);
    for (std::size_t index = 0; index < allotted_.size(); ++index) {
        const Transition transition = script_.transition(index);
        for (int phase = 0; phase < transition.phases; ++phase)
            allotted_[index] += sample[static_cast<std::size_t>(transition.phase_at(phase))];
    }
}

void Timetable::allot(std::size_t transition, const Timing& timing) {
    allotted_[transition] = total_of(timing);
}

void Timetable::set_hold(const Script& script) {
    const Tick longer = script.hold(Phase::formed) - script_.hold(Phase::formed);
    script_ = script;
    for (std::size_t index = 0; index < timings_.size(); ++index) {
        const Transition transition = script_.transition(index);
        for (int phase = 0; phase < transition.phases; ++phase) {
            if (transition.phase_at(phase) != Phase::formed) continue;
            if (timings_[index]) (*timings_[index])[static_cast<std::size_t>(phase)] += longer;
            if (has_allotments()) allotted_[index] += longer;
        }
    }
}

void Timetable::stretch_to(double ticks) {
    const auto holds = static_cast<double>(script_.shape_count()) * script_.hold(Phase::formed);
    const double factor = (ticks - holds) / (static_cast<double>(*cycle_length()) - holds);
    std::vector<Tick> allotted;
    double exact = 0;
    std::int64_t given = 0;
    for (std::size_t index = 0; index < timings_.size(); ++index) {
        const auto [before, after] = holds_of(index);
        exact += before + after + factor * (*length(index) - before - after);
        allotted.push_back(std::max(static_cast<Tick>(std::llround(exact) - given), before + after + 2));
        given += allotted.back();
    }
    allotted_ = std::move(allotted);
}

void Timetable::fit_to(Seconds duration) {
    paced_ticks_ = *cycle_length();
    paced_time_ = duration;
}

std::optional<Tick> Timetable::length(std::size_t transition) const {
    if (has_allotments()) return allotted_[transition];
    return timings_[transition] ? std::optional{total_of(*timings_[transition])} : std::nullopt;
}

std::pair<Tick, Tick> Timetable::holds_of(std::size_t transition) const {
    const Transition phases = script_.transition(transition);
    const auto hold_at = [&](int index) {
        return phases.phase_at(index) == Phase::formed ? script_.hold(Phase::formed) : 0;
    };
    return {hold_at(0), hold_at(phases.phases - 1)};
}

// The first tick falls on the first, and the last on the last.
double Timetable::stretch(std::size_t transition) const {
    if (!has_allotments()) return 1;
    const auto [before, after] = holds_of(transition);
    return (total_of(*timings_[transition]) - before - after - 1.0) / (allotted_[transition] - before - after - 1.0);
}

double Timetable::own_ticks(std::size_t transition, double film_ticks) const {
    if (!has_allotments()) return film_ticks;
    const auto [before, after] = holds_of(transition);
    return film_ticks + (stretch(transition) - 1) *
                            std::clamp(film_ticks - before, 0.0, allotted_[transition] - before - after - 1.0);
}

double Timetable::film_ticks(std::size_t transition, double own_ticks) const {
    if (!has_allotments()) return own_ticks;
    const auto [before, after] = holds_of(transition);
    const double moving = total_of(*timings_[transition]) - before - after - 1.0;
    return own_ticks + (1 / stretch(transition) - 1) * std::clamp(own_ticks - before, 0.0, moving);
}

std::size_t Timetable::transitions_in_cycle() const {
    return timings_.size() - (script_.loops() ? 0 : first_);
}

std::size_t Timetable::transition_at(std::size_t order) const {
    return (first_ + order) % timings_.size();
}

std::optional<std::int64_t> Timetable::cycle_length() const {
    std::int64_t ticks = 0;
    for (std::size_t order = 0; order < transitions_in_cycle(); ++order) {
        const auto own = length(transition_at(order));
        if (!own) return std::nullopt;
        ticks += *own;
    }
    return ticks;
}

Timetable::Position Timetable::locate(std::int64_t tick) const {
    std::int64_t offset = tick % cycle_length().value_or(tick + 1);
    for (std::size_t order = 0;; ++order) {
        const auto own = length(transition_at(order));
        if (!own || offset < *own) return {transition_at(order), static_cast<Tick>(offset)};
        offset -= *own;
    }
}

// The end of a cycle is the duration itself, with no rounding.
Seconds Timetable::time_of(double ticks) const {
    const auto paced = static_cast<double>(paced_ticks_);
    return ticks == paced ? paced_time_ : paced_time_ * ticks / paced;
}

}  // namespace sandglyph::detail
