#include "playback/transition_builder.hpp"

namespace sandglyph::detail {

void TransitionBuilder::step(Playlist& playlist) {
    const Transition turn = playlist.script().transition(turn_);
    if (!from_) from_ = playlist.plan(turn.from);
    if (!to_) to_ = playlist.planned(turn.to);
    if (to_) {
        reform_.emplace(from_->grains, *to_, playlist.grid(), playlist.options());
    } else if (!planner_) {
        planner_.emplace(playlist.stencil(turn.to));
    } else if ((to_ = planner_->step(playlist.options()))) {
        playlist.keep(turn.to, to_);
        planner_.reset();
    }
}

void TransitionBuilder::go_on(Playlist& playlist) {
    try {
        if (!reform_ && !failed_) step(playlist);
    } catch (...) {
        failed_ = true;
        planner_.reset();
    }
}

TransitionPlan TransitionBuilder::finish(Playlist& playlist) {
    while (!reform_) step(playlist);
    return {playlist.script().transition(turn_), std::move(from_), std::move(to_), std::move(*reform_)};
}

}  // namespace sandglyph::detail
