#pragma once

#include "simulation/phases.hpp"

#include <sandglyph/effect.hpp>

#include <functional>
#include <optional>

namespace sandglyph::detail {

/// Tells a callback of each phase, even of one so short that it began and ended within an update.
class PhaseReporter {
public:
    void set_callback(std::function<void(Phase)> callback) { callback_ = std::move(callback); }

    /// Reports a phase that the host has jumped to, with none between. It is to be called before the effect plays on.
    void report_jump(const Effect& effect) {
        if (reported_ != effect.phase()) report(effect.phase());
    }

    /// Reports each phase that the effect has passed. It is to be called after the effect has played on.
    void report_passing(const Effect& effect) {
        // If the callback changes the phase, the phases that were still to be reported are dropped.
        for (const Phase reached = effect.phase(); reported_ && reported_ != reached && effect.phase() == reached;)
            report(phase_after(*reported_));
        report_jump(effect);
    }

private:
    void report(Phase phase) {
        reported_ = phase;
        // The callback is copied, since it may replace itself.
        if (const auto callback = callback_) callback(phase);
    }

    std::function<void(Phase)> callback_;
    std::optional<Phase> reported_;
};

}  // namespace sandglyph::detail
