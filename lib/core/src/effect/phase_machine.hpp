#pragma once

#include "base/units.hpp"
#include "effect/air.hpp"
#include "effect/fall.hpp"
#include "effect/pile.hpp"
#include "effect/reform.hpp"
#include "effect/release_order.hpp"
#include "effect/word.hpp"

#include <sandglyph/options.hpp>
#include <sandglyph/phase.hpp>
#include <sandglyph/stencil.hpp>

namespace sandglyph::detail {

/// Plays one cycle of the effect, a tick at a time. A copy is a snapshot.
class PhaseMachine {
public:
    PhaseMachine(const Stencil& stencil, const Options& options);

    /// Goes back to tick 0.
    void restart();
    /// Plays the next tick. Returns false, and changes nothing, if the cycle has no more.
    bool advance();

    [[nodiscard]] Tick tick() const { return tick_; }
    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] const Word& word() const { return word_; }
    [[nodiscard]] const Air& air() const { return air_; }
    [[nodiscard]] const Pile& pile() const { return pile_; }

private:
    PhaseMachine(const Stencil& stencil, const ShapeDepth& shape, const Options& options);

    [[nodiscard]] bool phase_is_over() const;
    void play_tick();
    void step();

    Mode mode_;
    Tick formed_hold_;
    Tick piled_hold_;

    Word word_;
    Air air_;
    Pile pile_;
    ReleaseOrder release_;
    Fall fall_;
    Reform reform_;

    Phase phase_ = Phase::formed;
    Tick tick_ = 0;
    Tick tick_in_phase_ = 0;
    Tick fall_tick_ = 0;
};

}  // namespace sandglyph::detail
