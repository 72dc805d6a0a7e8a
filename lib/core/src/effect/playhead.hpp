#pragma once

#include "effect/phase_machine.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace sandglyph::detail {

/// Turns the host's time into ticks of a PhaseMachine, which it loops and rewinds.
///
/// The machine stands on the first tick that is not before the time, and grains are drawn that much back along
/// their last move.
class Playhead {
public:
    Playhead(const Stencil& stencil, const Options& options);

    void seek(Seconds time);

    [[nodiscard]] const PhaseMachine& machine() const { return machine_; }
    [[nodiscard]] Seconds time() const { return time_; }
    [[nodiscard]] std::int64_t cycles_played() const { return cycles_played_; }
    /// The share of a tick by which the machine is ahead of the time.
    [[nodiscard]] float lead() const { return lead_; }
    [[nodiscard]] const std::vector<PhaseSpan>& phases() const;

private:
    void advance(PhaseMachine& machine) const;

    PhaseMachine machine_;
    bool loops_;
    Seconds time_{};
    std::int64_t cycles_played_ = 0;
    float lead_ = 0;

    // How long a fall takes is known only by playing it, so these are learnt on the way.
    mutable std::vector<PhaseSpan> phases_;
    mutable Tick ticks_seen_ = 1;
    mutable std::optional<Tick> cycle_length_;
};

}  // namespace sandglyph::detail
