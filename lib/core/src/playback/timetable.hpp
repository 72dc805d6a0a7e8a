#pragma once

#include "playback/phase_machine.hpp"

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace sandglyph::detail {

/// When each transition of a film plays, as far as that is known yet.
///
/// The film has ticks of its own, which pass at a steady pace. A transition usually takes as many of them as it has
/// ticks. But a fall's length is known only once it has been simulated, and a time that was asked for seldom is a whole
/// number of ticks. So a film with such times has far finer ticks. Each part of each transition is allotted some, and
/// its motion is stretched a little to fill them.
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
    /// Allots each part the time that the script asks. The others keep their proportions, and fill any duration. A
    /// transition whose timing is not known is taken to be like `sample`, which must start with the formed phase.
    void allot(const Timing& sample, std::optional<Seconds> duration);
    /// Takes a script that differs only in how long its shapes stand, which changes no other phase.
    void set_hold(const Script& script);
    /// Sets the pace so that a cycle takes just this long. The cycle's length must be known.
    void fit_to(Seconds duration);
    /// Has the film start with this transition. One that does not loop then leaves out those before.
    void start_with(std::size_t transition) { first_ = transition; }

    [[nodiscard]] bool has_allotments() const { return !allotted_.empty(); }
    /// How many of the film's ticks a transition takes.
    [[nodiscard]] std::optional<Tick> length(std::size_t transition) const;
    /// How many ticks of motion are played in a second, but for any stretching.
    [[nodiscard]] double pace() const { return pace_; }
    // With allotments, the next three functions need the transition's timing.
    /// How many of a transition's own ticks are played in a second, as it stands on one of them.
    [[nodiscard]] double pace_at(std::size_t transition, Tick own_tick) const;
    /// Converts the film's ticks since a transition began to its own. The moment is `early` before a tick of the film.
    [[nodiscard]] double own_ticks(std::size_t transition, Tick film_ticks, double early) const;
    [[nodiscard]] double film_ticks(std::size_t transition, Tick own_ticks) const;

    [[nodiscard]] std::size_t transitions_in_cycle() const;
    /// The transition that comes `order` after the first.
    [[nodiscard]] std::size_t transition_at(std::size_t order) const;
    [[nodiscard]] std::optional<std::int64_t> cycle_length() const;
    /// The length of every transition that ends before `tick` must be known.
    [[nodiscard]] Position locate(std::int64_t tick) const;

    [[nodiscard]] Seconds time_of(double ticks) const;
    [[nodiscard]] double ticks_in(Seconds time) const { return time / paced_time_ * static_cast<double>(paced_ticks_); }

private:
    /// The parts of a transition that can each be given a time, in the order in which they play.
    enum Part : std::size_t { first_hold, leaving, arriving, caption, last_hold, part_count };
    using Parts = std::array<Tick, part_count>;

    /// A part, as its first tick and its length, in the transition's own ticks and in the film's.
    struct Stretch {
        Tick own_start = 0;
        Tick own_length = 0;
        Tick film_start = 0;
        Tick film_length = 0;

        /// A part's first tick falls on its start and its last on its end, so that no frame shows another part's.
        [[nodiscard]] double own_per_film() const { return std::max(own_length - 1.0, 0.5) / film_length; }
    };

    [[nodiscard]] Parts parts_of(std::size_t transition, const Timing& timing) const;
    /// The first part of a transition that `reaches` holds for, or else its last.
    [[nodiscard]] Stretch find_stretch(std::size_t transition, const std::function<bool(Stretch)>& reaches) const;
    [[nodiscard]] Stretch stretch_at(std::size_t transition, Tick own_tick) const;

    Script script_;
    std::vector<std::optional<Timing>> timings_;
    std::vector<Parts> allotted_;
    std::size_t first_ = 0;
    double pace_ = ticks_per_second;
    /// Some of the film's ticks, and the time that they take.
    std::int64_t paced_ticks_ = ticks_per_second;
    Seconds paced_time_{1};
};

}  // namespace sandglyph::detail
