#pragma once

#include <sandglyph/effect.hpp>
#include "playback/snapshots.hpp"
#include "playback/tick_timer.hpp"
#include "playback/timetable.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace sandglyph::detail {

/// The length of the film of a clock or a label, which has no end of its own.
inline constexpr Seconds endless_text_length = std::chrono::minutes{1};

/// A moment that keeps its meaning when the size or the options change, as a time does not.
struct Cue {
    /// How far sand that has left the film has got.
    struct Touched {
        PhaseMachine::Progress progress;
        Seconds time{};
        Seconds time_in_cycle{};
        std::int64_t cycles = 0;
        float opacity = 1;
    };

    std::size_t transition = 0;
    int phase_index = 0;  ///< within the transition
    Tick tick_in_phase = 0;
    std::optional<Touched> touched{};  ///< if it is set, it stands for the three above
};

/// Turns the host's time into the ticks of a PhaseMachine. On the film, any time can be sought.
///
/// The simulation stands on the first tick that is not before the time, and grains are drawn that much back along
/// their last move. A changing text has no film here: it is one long hold, in which a seek does nothing.
class Playhead {
public:
    /// Starts at the beginning of the film.
    explicit Playhead(const SharedShapes& shapes);
    /// Starts with a machine that is off the film.
    explicit Playhead(PhaseMachine machine);
    /// A film of the changing text that stands now, for its entrance or its exit. The text must not be blank.
    [[nodiscard]] Playhead film_of_text(Options options) const;

    void update(Seconds elapsed);
    /// Goes to a time of the film.
    void seek(Seconds time);
    /// Takes snapshots of this transition from now on, as it otherwise does only after a seek back.
    void expect_seeks() { snapshots_.start(); }
    /// Starts the film from the cue's transition, so that those before it need not be played, and goes to the cue.
    /// `obstacles` are the areas that touched sand was among.
    void start_from(const Cue& cue, std::span<const Rect> obstacles = {});

    /// Leaves the film until the next seek, and gives the machine for an event.
    PhaseMachine& touch();
    // These two events also change the film that a seek would play.
    void become(SharedShapes shapes);
    void restyle(SharedShapes shapes);
    /// Sets the time of a changing text, whose fades count from 0 and up to `end`. A film of it goes on in its own
    /// time.
    void set_time(Seconds time, std::optional<Seconds> end);

    // These mean what Effect's calls of the same names do.
    [[nodiscard]] Seconds time() const { return feed_ ? feed_->time : time_; }
    [[nodiscard]] std::int64_t cycles_played() const { return cycles_played_; }
    [[nodiscard]] bool finished() const;
    [[nodiscard]] Phase phase() const;
    [[nodiscard]] std::size_t slide() const;
    [[nodiscard]] Seconds duration() const;
    [[nodiscard]] std::vector<PhaseSpan> phases() const;

    [[nodiscard]] const PhaseMachine& machine() const { return machine_; }
    [[nodiscard]] const ShapeSet& shapes() const { return *machine_.shapes(); }
    [[nodiscard]] SandView view() const {
        SandView sand = machine_.sand().view(machine_.pile().view(), timer_.tick_fraction(), opacity_);
        sand.speed = static_cast<float>(pace() / ticks_per_second);
        sand.swing = swing();
        sand.resolution = resolution_;
        return sand;
    }
    /// How far a moving camera is from facing the shape, from 0 to 1.
    [[nodiscard]] float swing() const {
        return machine_.is_on_film() ? machine_.swing(timer_.tick_fraction()) : swing_;
    }
    /// The fraction of the canvas's side at which three dimensions are painted.
    [[nodiscard]] float resolution() const { return resolution_; }
    void set_resolution(float fraction) { resolution_ = fraction; }
    void mark_drawn() { machine_.mark_drawn(); }
    void mark_all_changed() { machine_.mark_all_changed(); }

    /// How fast it plays, in ticks a second.
    [[nodiscard]] double pace() const;
    /// The most that one update should play. A loading screen must catch up with its progress in one long frame.
    [[nodiscard]] Seconds longest_update() const {
        return machine_.is_loading() ? Seconds{0.3} : Effect::longest_update;
    }
    /// For how long, at least, the picture of the film will not change.
    [[nodiscard]] Seconds rest() const;

    [[nodiscard]] Cue cue() const;
    /// The cue at which a shape of the film starts to stand whole.
    [[nodiscard]] Cue cue_of(std::size_t shape) const;
    /// The phases of the transition that is playing, or that was when it left the film, in the film's time. A
    /// morph has a releasing phase here, in which its grains take off.
    [[nodiscard]] std::vector<PhaseSpan> phases_of_transition() const;

private:
    struct FeedTime {
        Seconds time;
        std::optional<Seconds> end;
    };

    void go_to(Seconds time);
    /// The script of the film. Off the film, the machine has its own.
    [[nodiscard]] const Script& script() const { return timetable_.script(); }

    /// Makes the timetable of the present shapes, unless that has been done.
    void make_timetable() const;
    void fit_times() const;
    /// Measures the transitions that play in the last stretch of a cycle, so that a fade-out can start in time.
    void measure_last(Seconds time) const;
    /// Simulates a transition's fall, unless its timing is known.
    Timing measure(std::size_t index) const;
    /// The timetable must know the current transition's timing to stretch it.
    void measure_if_stretched() const;
    /// Appends the phases of a transition that starts on a tick of the film.
    void add_phases(std::vector<PhaseSpan>& phases, std::size_t index, std::int64_t start) const;

    /// Does a little of the planning for the next transition.
    void look_ahead(Seconds elapsed);
    void play_off_film(Seconds elapsed);
    void follow_swing();
    void start_film_from(const Cue& cue);
    void resume(Cue::Touched touched, std::span<const Rect> obstacles);
    /// `time_left` is that of the cycle, if its end is known.
    [[nodiscard]] float opacity_at(std::optional<Seconds> time_left) const;
    void learn_lengths_up_to(std::int64_t tick);
    /// Goes to the moment that is `early`, a fraction of a tick, before a tick of the film.
    void play_to(std::int64_t film_tick, float early);
    void open(std::size_t index);
    void jump_near(Tick tick);
    void advance();
    void note_timing();

    // These are filled in when they are needed. That changes no answer, so const calls may do it.
    mutable Timetable timetable_;
    mutable bool has_timetable_ = false;

    PhaseMachine machine_;
    std::optional<ShapePreparer> next_;      ///< of the transition after the current one
    std::optional<PhaseMachine> measuring_;  ///< plays that transition's fall ahead of time, to learn its length
    Snapshots snapshots_;

    std::size_t current_ = 0;         ///< the transition that is playing
    std::int64_t current_start_ = 0;  ///< the tick of the film on which the current transition starts
    Seconds time_{};
    Seconds time_in_cycle_{};
    std::optional<FeedTime> feed_;
    std::int64_t cycles_played_ = 0;
    TickTimer timer_;
    float opacity_ = 1;
    float resolution_ = 1;
    // Off the film, the camera follows the machine as if on a damped spring.
    float swing_ = 0;
    float swing_speed_ = 0;
};

}  // namespace sandglyph::detail
