#pragma once

#include "playback/playback.hpp"
#include "playback/snapshots.hpp"
#include "playback/timetable.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace sandglyph::detail {

/// A moment that keeps its meaning when the size or the options change, as a time does not.
struct Cue {
    std::size_t transition = 0;
    int phase_index = 0;  ///< within the transition
    Tick tick_in_phase = 0;
};

/// Plays the film: it turns the host's time into a transition, and a tick of that transition.
///
/// The simulation stands on the first tick that is not before the time, and grains are drawn that much back along
/// their last move.
class Playhead final : public Playback {
public:
    explicit Playhead(Playlist playlist);

    void seek(Seconds time);
    /// Takes snapshots of this transition from now on, as it otherwise does only after a seek back.
    void expect_seeks() { snapshots_.start(); }
    /// Starts the film from the cue's transition, so that those before it need not be played, and seeks to the cue.
    void start_from(Cue cue);

    /// Has the next view report that everything has changed, for a painter that last drew something else.
    void mark_all_changed() { player_.mark_all_changed(); }

    void update(Seconds elapsed) override;
    [[nodiscard]] Seconds time() const override { return time_; }
    [[nodiscard]] std::int64_t cycles_played() const override { return cycles_played_; }
    [[nodiscard]] bool finished() const override { return !script().loops() && cycles_played_ > 0; }
    [[nodiscard]] std::size_t shape() const override {
        return script().transition(current_).shape_at(player_.phase_index());
    }
    [[nodiscard]] const WordSimulation& word() const override { return player_.word(); }
    [[nodiscard]] SandView view() const override { return word().view(pile().view(), tick_fraction_, opacity_); }
    void mark_drawn() override { player_.mark_drawn(); }

    [[nodiscard]] const Pile& pile() const { return player_.pile(); }
    [[nodiscard]] const Playlist& playlist() const { return playlist_; }
    /// How fast the film plays, in ticks a second.
    [[nodiscard]] double pace() const;
    /// For how long, at least, nothing will move.
    [[nodiscard]] Seconds rest() const;
    [[nodiscard]] Cue cue() const { return {current_, player_.phase_index(), player_.tick_in_phase()}; }
    /// The cue at which a shape starts to stand whole.
    [[nodiscard]] Cue cue_of(std::size_t shape) const;

    /// The length of one cycle.
    [[nodiscard]] Seconds duration() const;
    /// The phases of one cycle.
    [[nodiscard]] std::vector<PhaseSpan> phases() const;
    /// The phases of the transition that is playing, in the film's time.
    [[nodiscard]] std::vector<PhaseSpan> phases_of_transition() const;

private:
    [[nodiscard]] const Script& script() const { return playlist_.script(); }
    void fit_to(Seconds duration);
    /// The hold is in the simulation's time. The film must not have started.
    void set_hold(Seconds hold);
    /// Measures the transitions that play in the last stretch of a cycle, so that a fade-out can start in time.
    void measure_last(Seconds time);
    /// Simulates a transition's fall, unless its timing is known.
    Timing measure(std::size_t index) const;
    /// Does a little of the planning for the next transition.
    void look_ahead(Seconds elapsed);
    /// The timetable must know the current transition's timing to stretch it.
    void measure_if_stretched() const;
    [[nodiscard]] float opacity_now() const;
    /// Appends the phases of a transition that starts on a tick of the film.
    void add_phases(std::vector<PhaseSpan>& phases, std::size_t index, std::int64_t start) const;

    void learn_lengths_up_to(std::int64_t tick);
    /// Goes to the moment that is `early`, a fraction of a tick, before a tick of the film.
    void play_to(std::int64_t film_tick, float early);
    void open(std::size_t index);
    void jump_near(Tick tick);
    void advance();
    void note_timing();

    // These cache plans and timings. Filling them changes no answer, so const calls may do it.
    mutable Playlist playlist_;
    mutable Timetable timetable_;

    TransitionPlayer player_;
    std::optional<TransitionBuilder> next_;
    std::optional<TransitionPlayer>
        look_ahead_player_;  ///< plays the next transition's fall ahead of time, to measure it
    Snapshots snapshots_;
    std::size_t current_ = 0;         ///< the transition that is playing
    std::int64_t current_start_ = 0;  ///< the tick of the film on which the current transition starts
    Seconds time_{};
    std::int64_t cycles_played_ = 0;
    float tick_fraction_ = 0;
    float opacity_ = 1;
};

}  // namespace sandglyph::detail
