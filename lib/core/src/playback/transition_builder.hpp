#pragma once

#include "playback/playlist.hpp"
#include "simulation/planned_flights.hpp"

#include <optional>

namespace sandglyph::detail {

/// All that is planned before a turn starts.
struct TransitionPlan {
    Transition transition;
    SharedPlan from;
    SharedPlan to;
    PlannedFlights flights;
};

/// Makes a TransitionPlan a stage at a time, so that a sequence can spread the work over the frames of the turn before.
class TransitionBuilder {
public:
    explicit TransitionBuilder(std::size_t turn) : turn_{turn} {}

    [[nodiscard]] std::size_t turn() const { return turn_; }
    /// Does one stage, if any is left. What goes wrong is left for `finish` to meet again.
    void go_on(Playlist& playlist);
    /// Does the rest, once. Throws what `Playlist::plan` does.
    [[nodiscard]] TransitionPlan finish(Playlist& playlist);

private:
    void step(Playlist& playlist);

    std::size_t turn_;
    SharedPlan from_;
    SharedPlan to_;
    std::optional<WordPlanner> planner_;
    std::optional<PlannedFlights> reform_;
    bool failed_ = false;
};

}  // namespace sandglyph::detail
