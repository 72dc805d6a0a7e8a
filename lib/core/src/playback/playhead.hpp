#pragma once

#include "playback/playback.hpp"
#include "playback/snapshots.hpp"
#include "playback/transition_player.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace sandglyph::detail {

/// A moment that keeps its meaning when the size or the options change, as a time does not.
struct Cue {
    std::size_t turn = 0;
    int place = 0;  ///< of the phase in its turn
    Tick tick_in_phase = 0;
};

/// Turns the host's time into a turn, and a tick of its TransitionPlayer.
///
/// The machine stands on the first tick that is not before the time, and grains are drawn that much back along
/// their last move.
class Playhead final : public Playback {
public:
    explicit Playhead(Playlist playlist);

    void seek(Seconds time);
    /// Takes snapshots of this turn from now on, as it otherwise does only after a seek back.
    void expect_seeks() { snapshots_.start(); }
    /// Starts the film from the cue's turn, so that the turns before it need not be played, and seeks to the cue.
    void start_from(Cue cue);

    /// Has the next view report that everything has changed, for a painter that last drew something else.
    void mark_all_changed() { machine_.mark_all_changed(); }

    void update(Seconds elapsed) override;
    [[nodiscard]] Seconds time() const override { return time_; }
    [[nodiscard]] std::int64_t cycles_played() const override { return cycles_played_; }
    [[nodiscard]] bool finished() const override { return !script().loops() && cycles_played_ > 0; }
    [[nodiscard]] std::size_t shape() const override {
        return script().transition(turn_).shape_at(machine_.phase_index());
    }
    [[nodiscard]] const WordSimulation& word() const override { return machine_.word(); }
    [[nodiscard]] SandView view() const override { return word().view(pile().view(), lead_, opacity_); }
    void mark_drawn() override { machine_.mark_drawn(); }

    [[nodiscard]] const Pile& pile() const { return machine_.pile(); }
    [[nodiscard]] const Playlist& playlist() const { return playlist_; }
    /// In ticks a second.
    [[nodiscard]] double pace() const { return static_cast<double>(paced_ticks_) / paced_time_.count(); }
    /// For how long, at least, nothing will move.
    [[nodiscard]] Seconds rest() const;
    [[nodiscard]] Cue cue() const { return {turn_, machine_.phase_index(), machine_.tick_in_phase()}; }
    /// Where a shape starts to stand whole.
    [[nodiscard]] Cue cue_of(std::size_t shape) const;

    /// Of one cycle.
    [[nodiscard]] std::vector<PhaseSpan> phases() const;
    /// Of the turn that is playing, in the film's time.
    [[nodiscard]] std::vector<PhaseSpan> phases_of_turn() const;

private:
    [[nodiscard]] const Script& script() const { return playlist_.script(); }
    /// Does a little of the planning for the next turn.
    void look_ahead();
    [[nodiscard]] Seconds time_of(std::int64_t tick) const;
    [[nodiscard]] float opacity_now() const;
    [[nodiscard]] std::size_t turns_in_cycle() const;
    [[nodiscard]] std::size_t turn_at(std::size_t place) const;
    [[nodiscard]] std::optional<std::int64_t> cycle_length() const;
    [[nodiscard]] Timing timing_of(std::size_t turn) const;
    void add_phases(std::vector<PhaseSpan>& phases, std::size_t turn, std::int64_t& tick) const;

    void learn_timings_up_to(std::int64_t tick);
    void play_to(std::int64_t tick);
    void open(std::size_t turn);
    void wind_near(Tick tick);
    void advance();

    // What is learnt on the way changes no answer, so asking is const.
    mutable Playlist playlist_;
    mutable std::vector<std::optional<Timing>> timings_;

    TransitionPlayer machine_;
    std::optional<TransitionBuilder> next_;
    Snapshots snapshots_;
    std::size_t first_turn_ = 0;
    std::size_t turn_ = 0;
    std::int64_t turn_start_ = 0;  ///< tick of the film
    Seconds time_{};
    std::int64_t cycles_played_ = 0;
    float lead_ = 0;
    float opacity_ = 1;
    /// The pace, as some ticks and the time that they take.
    std::int64_t paced_ticks_ = ticks_per_second;
    Seconds paced_time_{1};
};

}  // namespace sandglyph::detail
