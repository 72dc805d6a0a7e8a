#pragma once

#include "base/units.hpp"
#include "grains/airborne_grains.hpp"
#include "grains/standing_grains.hpp"
#include "ground/pile.hpp"
#include "playback/transition_builder.hpp"
#include "simulation/fall.hpp"

#include <array>
#include <optional>

namespace sandglyph::detail {

/// How many ticks each phase of a turn lasts, in their order; 0 past the last.
using Timing = std::array<Tick, Transition::most_phases>;

/// Plays one turn, a tick at a time. A copy is a snapshot.
class PhaseMachine {
public:
    PhaseMachine(const Playlist& playlist, TransitionPlan plan);

    /// Goes to the start of another turn of the same programme.
    void open(TransitionPlan plan);
    /// Goes back to tick 0.
    void restart();
    /// Plays the next tick. Returns false, and changes nothing, if the turn has no more.
    bool advance();
    /// Brings the pile's light up to date, which only a tick that is drawn needs.
    void relight() { pile_.relight(); }

    [[nodiscard]] Tick tick() const { return tick_; }
    [[nodiscard]] Phase phase() const { return plan_.turn.phase_at(place_); }
    /// How many phases of the turn are over.
    [[nodiscard]] int place() const { return place_; }
    [[nodiscard]] Tick tick_in_phase() const { return tick_in_phase_; }
    [[nodiscard]] Tick fall_tick() const { return fall_tick_; }
    [[nodiscard]] bool phase_is_over() const;
    /// How long a fall takes is known only by playing it, so until then there is none.
    [[nodiscard]] std::optional<Timing> timing() const;

    [[nodiscard]] const StandingGrains& word() const { return word_; }
    [[nodiscard]] const AirborneGrains& air() const { return air_; }
    [[nodiscard]] const Pile& pile() const { return pile_; }

private:
    void play_tick();
    void step();

    TransitionPlan plan_;
    Tick formed_hold_;
    Tick piled_hold_;

    StandingGrains word_;
    AirborneGrains air_;
    Pile pile_;
    Fall fall_;

    int place_ = 0;  ///< negative while a turn that starts on a pile is making it
    Tick tick_ = 0;
    Tick tick_in_phase_ = 0;
    Tick fall_tick_ = 0;
};

}  // namespace sandglyph::detail
