#pragma once

#include "playback/phase_machine.hpp"

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace sandglyph::detail {

/// When each transition of a film plays, as far as that is known yet.
///
/// The film has ticks of its own, which pass at a steady pace. A transition usually takes as many of them as it has
/// ticks. But its length is known only once its fall has been simulated, and a long sequence cannot wait for that
/// before it fits a duration. Each of its transitions is allotted an estimate, and its motion is stretched a little to
/// fill it.
class Timetable {
public:
    /// A tick of the film, as a transition and the film's ticks since that began.
    struct Position {
        std::size_t transition = 0;
        Tick offset = 0;
    };

    explicit Timetable(const Script& script);

    [[nodiscard]] const Script& script() const { return script_; }
    [[nodiscard]] const std::optional<Timing>& timing(std::size_t transition) const { return timings_[transition]; }
    void set_timing(std::size_t transition, const Timing& timing) { timings_[transition] = timing; }
    /// Allots each transition the ticks that its phases take in `sample`, which must start with the formed phase.
    void allot_like(const Timing& sample);
    /// Allots one transition just the ticks that it takes. It must follow `allot_like`.
    void allot(std::size_t transition, const Timing& timing);
    /// Takes a script that differs only in how long its shapes stand, which changes no other phase.
    void set_hold(const Script& script);
    /// Allots the motion more or fewer ticks, so that a cycle has about this many. Its length must be known.
    void stretch_to(double ticks);
    /// Sets the pace so that a cycle takes just this long. The cycle's length must be known.
    void fit_to(Seconds duration);
    /// Has the film start with this transition. One that does not loop then leaves out those before.
    void start_with(std::size_t transition) { first_ = transition; }

    [[nodiscard]] bool has_allotments() const { return !allotted_.empty(); }
    /// How many of the film's ticks a transition takes.
    [[nodiscard]] std::optional<Tick> length(std::size_t transition) const;
    // If each slide is given an equal part of a duration, the next three functions need the transition's timing.
    /// How many of a transition's own ticks pass in one of the film's, while its shape does not stand.
    [[nodiscard]] double stretch(std::size_t transition) const;
    /// Converts the film's ticks since a transition began to its own.
    [[nodiscard]] double own_ticks(std::size_t transition, double film_ticks) const;
    [[nodiscard]] double film_ticks(std::size_t transition, double own_ticks) const;

    [[nodiscard]] std::size_t transitions_in_cycle() const;
    /// The transition that comes `order` after the first.
    [[nodiscard]] std::size_t transition_at(std::size_t order) const;
    [[nodiscard]] std::optional<std::int64_t> cycle_length() const;
    /// The length of every transition that ends before `tick` must be known.
    [[nodiscard]] Position locate(std::int64_t tick) const;

    [[nodiscard]] Seconds time_of(double ticks) const;
    [[nodiscard]] double ticks_in(Seconds time) const { return time / paced_time_ * static_cast<double>(paced_ticks_); }

private:
    /// The ticks of a transition's holds of a whole shape, at its start and at its end.
    [[nodiscard]] std::pair<Tick, Tick> holds_of(std::size_t transition) const;

    Script script_;
    std::vector<std::optional<Timing>> timings_;
    std::vector<Tick> allotted_;
    std::size_t first_ = 0;
    /// The pace, as some of the film's ticks and the time that they take.
    std::int64_t paced_ticks_ = ticks_per_second;
    Seconds paced_time_{1};
};

}  // namespace sandglyph::detail
