#pragma once

#include "playback/transition_builder.hpp"
#include "simulation/script.hpp"

#include <array>
#include <optional>

namespace sandglyph::detail {

/// How many ticks each phase of a transition lasts, in their order; 0 past the last.
using Timing = std::array<Tick, Transition::max_phases>;

/// Drives the word simulation through one transition of a film, a tick at a time. A copy is a snapshot.
class TransitionPlayer {
public:
    TransitionPlayer(const Playlist& playlist, TransitionPlan plan);

    /// Goes to the start of another transition of the same playlist, whose shapes must all have the same options.
    void open(TransitionPlan plan);
    /// The script must have the same transitions.
    void set_script(const Script& script) { script_ = script; }
    /// Goes back to tick 0.
    void restart();
    /// Plays the next tick. Returns false, and changes nothing, if the transition has no more.
    bool advance();

    [[nodiscard]] Tick tick() const { return tick_; }
    /// How many phases of the transition are over.
    [[nodiscard]] int phase_index() const { return phase_index_; }
    /// The present tick's index within its phase.
    [[nodiscard]] Tick tick_in_phase() const { return word_.ticks_in_phase() - 1; }
    [[nodiscard]] bool phase_is_over() const { return script_.phase_is_over(word_); }
    /// How long a fall takes is known only by playing it, so until then there is no timing.
    [[nodiscard]] std::optional<Timing> timing() const;

    [[nodiscard]] const WordSimulation& word() const { return word_; }
    [[nodiscard]] const Pile& pile() const { return pile_; }
    void mark_drawn();
    void mark_all_changed() { word_.mark_all_changed(); }

private:
    void step();
    void next_phase();

    Script script_;
    Transition transition_;
    SharedPlan from_;
    SharedPlan to_;
    WordSimulation word_;
    Pile pile_;
    int phase_index_ = 0;  ///< negative while a transition that starts on a pile is making that pile
    Tick tick_ = 0;
    Tick release_ticks_ = 0;
    Tick fall_ticks_ = 0;
    Tick reform_ticks_ = 0;
};

}  // namespace sandglyph::detail
