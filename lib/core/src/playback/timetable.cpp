#include "playback/timetable.hpp"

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

void Timetable::fit_to(Seconds duration) {
    paced_ticks_ = *cycle_length();
    paced_time_ = duration;
}

std::optional<Tick> Timetable::length(std::size_t transition) const {
    if (has_allotments()) return allotted_[transition];
    return timings_[transition] ? std::optional{total_of(*timings_[transition])} : std::nullopt;
}

// The first tick falls on the first, and the last on the last.
double Timetable::stretch(std::size_t transition) const {
    return has_allotments() ? (total_of(*timings_[transition]) - 1.0) / (allotted_[transition] - 1.0) : 1;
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
