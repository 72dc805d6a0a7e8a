#include "playback/timetable.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace sandglyph::detail {
namespace {

template <typename Ticks>
Tick total_of(const Ticks& ticks) {
    return std::accumulate(ticks.begin(), ticks.end(), 0);
}

}  // namespace

Timetable::Timetable(const Script& script) : script_{script}, timings_(script.transition_count()) {}

Timetable::Parts Timetable::parts_of(std::size_t transition, const Timing& timing) const {
    const Transition phases = script_.transition(transition);
    Parts parts{};
    for (int index = 0; index < phases.phases; ++index) {
        const Phase phase = phases.phase_at(index);
        const bool arrives = phase == Phase::reforming || phases.morphs || phases.first_phase == Phase::piled;
        const Part hold = index == 0 ? first_hold : last_hold;
        parts[phase == Phase::formed ? hold : (arrives ? arriving : leaving)] +=
            timing[static_cast<std::size_t>(index)];
    }
    if (parts[arriving] == 0) return parts;
    if (script_.times().caption) parts[caption] = to_ticks(*script_.times().caption);
    // The tick that makes the shape whole looks as the hold after it does, so it is left out.
    parts[arriving] = std::max(1, parts[arriving] - parts[caption] - (parts[last_hold] > 0 ? 0 : 1));
    return parts;
}

void Timetable::allot(const Timing& sample, std::optional<Seconds> duration) {
    const ShotTimes& times = script_.times();
    const std::array asked{times.hold, times.out, times.in, times.caption, times.hold};
    // Each part's time is what it was asked, plus its share of what is left.
    std::vector<std::pair<Seconds, Seconds>> lengths;
    for (std::size_t index = 0; index < timings_.size(); ++index) {
        const Transition transition = script_.transition(index);
        Timing estimate{};
        for (int phase = 0; phase < transition.phases; ++phase)
            estimate[static_cast<std::size_t>(phase)] = sample[static_cast<std::size_t>(transition.phase_at(phase))];
        for (std::size_t part = 0; const Tick ticks : parts_of(index, timings_[index].value_or(estimate))) {
            const std::optional<Seconds> time = ticks > 0 ? asked[part] : Seconds{0};
            lengths.emplace_back(time.value_or(Seconds{0}), time ? Seconds{0} : to_seconds(ticks));
            ++part;
        }
    }
    // A shape that is there from the start has its caption too, and so stands for that much longer.
    if (!script_.loops() && !script_.starts_unbuilt()) lengths[first_hold].first += times.caption.value_or(Seconds{0});

    Seconds fixed{};
    Seconds free{};
    for (const auto& [time, share] : lengths) {
        fixed += time;
        free += share;
    }
    const double slowness = duration && free > Seconds{0} ? (*duration - fixed) / free : 1;
    // The frames of all common rates fall on these ticks.
    constexpr double fine_ticks_per_second = 14'400;
    allotted_.assign(timings_.size(), {});
    Seconds end{};
    std::int64_t given = 0;
    for (std::size_t i = 0; i < lengths.size(); ++i) {
        end += lengths[i].first + lengths[i].second * slowness;
        const auto end_tick = static_cast<std::int64_t>(end.count() * fine_ticks_per_second + 1e-3);
        // A reveal ends on its shape, however short the hold.
        const bool is_last = i + 1 == lengths.size() && script_.ends_with(Phase::formed, script_.shape_count() - 1);
        given += allotted_[i / part_count][i % part_count] =
            std::max(static_cast<Tick>(end_tick - given), is_last ? 1 : 0);
    }
    fit_to(duration.value_or(end));
    pace_ = ticks_per_second / slowness;
}

void Timetable::set_hold(const Script& script) {
    script_ = script;
    for (std::size_t index = 0; index < timings_.size(); ++index) {
        const Transition transition = script_.transition(index);
        for (int phase = 0; phase < transition.phases && timings_[index]; ++phase) {
            if (transition.phase_at(phase) == Phase::formed)
                (*timings_[index])[static_cast<std::size_t>(phase)] = script.hold(Phase::formed);
        }
    }
}

void Timetable::fit_to(Seconds duration) {
    paced_ticks_ = *cycle_length();
    paced_time_ = duration;
    pace_ = ticks_in(Seconds{1});
}

std::optional<Tick> Timetable::length(std::size_t transition) const {
    if (has_allotments()) return total_of(allotted_[transition]);
    return timings_[transition] ? std::optional{total_of(*timings_[transition])} : std::nullopt;
}

Timetable::Stretch Timetable::find_stretch(std::size_t transition, const std::function<bool(Stretch)>& reaches) const {
    const Parts own = parts_of(transition, *timings_[transition]);
    Stretch found{.film_length = 1};
    Stretch next;
    for (std::size_t part = 0; part < part_count; ++part) {
        next = {next.own_start + next.own_length, own[part], next.film_start + next.film_length,
                allotted_[transition][part]};
        if (next.film_length == 0) continue;
        found = next;
        if (reaches(found)) break;
    }
    return found;
}

Timetable::Stretch Timetable::stretch_at(std::size_t transition, Tick own_tick) const {
    return find_stretch(transition, [&](Stretch part) { return own_tick < part.own_start + part.own_length; });
}

double Timetable::pace_at(std::size_t transition, Tick own_tick) const {
    return has_allotments() ? ticks_in(Seconds{1}) * stretch_at(transition, own_tick).own_per_film() : pace_;
}

double Timetable::own_ticks(std::size_t transition, Tick film_ticks, double early) const {
    if (!has_allotments()) return film_ticks - early;
    const Stretch stretch =
        find_stretch(transition, [&](Stretch part) { return film_ticks < part.film_start + part.film_length; });
    return stretch.own_start +
           std::min((film_ticks - stretch.film_start) * stretch.own_per_film(), stretch.own_length - 1.0);
}

double Timetable::film_ticks(std::size_t transition, Tick own_ticks) const {
    if (!has_allotments()) return own_ticks;
    const Stretch stretch = stretch_at(transition, own_ticks);
    return stretch.film_start +
           std::clamp<double>((own_ticks - stretch.own_start) / stretch.own_per_film(), 0, stretch.film_length);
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
