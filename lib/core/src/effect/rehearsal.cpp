#include "effect/rehearsal.hpp"

namespace sandglyph::detail {

void Rehearsal::step(Programme& programme) {
    const Turn turn = programme.turn(turn_);
    if (!from_) from_ = programme.plan(turn.from);
    if (!to_) to_ = programme.planned(turn.to);
    if (to_) {
        reform_.emplace(from_->grains, *to_, programme.grid(), programme.options(), programme.crew());
    } else if (!planner_) {
        planner_.emplace(programme.stencil(turn.to));
    } else if ((to_ = planner_->step(programme.options()))) {
        programme.keep(turn.to, to_);
        planner_.reset();
    }
}

void Rehearsal::go_on(Programme& programme) {
    try {
        if (!reform_ && !failed_) step(programme);
    } catch (...) {
        failed_ = true;
        planner_.reset();
    }
}

TurnPlan Rehearsal::finish(Programme& programme) {
    while (!reform_) step(programme);
    return {programme.turn(turn_), std::move(from_), std::move(to_), std::move(*reform_)};
}

}  // namespace sandglyph::detail
