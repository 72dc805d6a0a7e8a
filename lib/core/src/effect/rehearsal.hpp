#pragma once

#include "effect/programme.hpp"
#include "effect/reform.hpp"

#include <optional>

namespace sandglyph::detail {

/// All that is planned before a turn starts.
struct TurnPlan {
    Turn turn;
    SharedPlan from;
    SharedPlan to;
    Reform reform;
};

/// Makes a TurnPlan a stage at a time, so that a sequence can spread the work over the frames of the turn before.
class Rehearsal {
public:
    explicit Rehearsal(std::size_t turn) : turn_{turn} {}

    [[nodiscard]] std::size_t turn() const { return turn_; }
    /// Does one stage, if any is left. What goes wrong is left for `finish` to meet again.
    void go_on(Programme& programme);
    /// Does the rest, once. Throws what `Programme::plan` does.
    [[nodiscard]] TurnPlan finish(Programme& programme);

private:
    void step(Programme& programme);

    std::size_t turn_;
    SharedPlan from_;
    SharedPlan to_;
    std::optional<WordPlanner> planner_;
    std::optional<Reform> reform_;
    bool failed_ = false;
};

}  // namespace sandglyph::detail
