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

    /// Before playing on: the phase may have been changed by hand, with none between.
    void report_jump(const Effect& effect) {
        if (reported_ != effect.phase()) report(effect.phase());
    }

    /// After playing on.
    void report_passing(const Effect& effect) {
        // If the callback changes the phase, the rest never were.
        for (const Phase reached = effect.phase(); reported_ && reported_ != reached && effect.phase() == reached;)
            report(phase_after(*reported_));
        report_jump(effect);
    }

private:
    void report(Phase phase) {
        reported_ = phase;
        // A copy, since it may replace itself.
        if (const auto callback = callback_) callback(phase);
    }

    std::function<void(Phase)> callback_;
    std::optional<Phase> reported_;
};

}  // namespace sandglyph::detail
