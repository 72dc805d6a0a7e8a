#pragma once

#include "base/units.hpp"
#include "effect/air.hpp"
#include "effect/fall.hpp"
#include "effect/pile.hpp"
#include "effect/rehearsal.hpp"
#include "effect/word.hpp"

#include <array>
#include <optional>

namespace sandglyph::detail {

/// How many ticks each phase of a turn lasts, in their order; 0 past the last.
using Timing = std::array<Tick, Turn::most_phases>;

/// Plays one turn, a tick at a time. A copy is a snapshot.
class PhaseMachine {
public:
    PhaseMachine(const Programme& programme, TurnPlan plan);

    /// Goes to the start of another turn of the same programme.
    void open(TurnPlan plan);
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

    [[nodiscard]] const Word& word() const { return word_; }
    [[nodiscard]] const Air& air() const { return air_; }
    [[nodiscard]] const Pile& pile() const { return pile_; }

private:
    void play_tick();
    void step();

    TurnPlan plan_;
    Tick formed_hold_;
    Tick piled_hold_;

    Word word_;
    Air air_;
    Pile pile_;
    Fall fall_;

    int place_ = 0;  ///< negative while a turn that starts on a pile is making it
    Tick tick_ = 0;
    Tick tick_in_phase_ = 0;
    Tick fall_tick_ = 0;
};

}  // namespace sandglyph::detail
