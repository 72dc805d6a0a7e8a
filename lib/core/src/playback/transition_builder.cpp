#include "playback/transition_builder.hpp"

namespace sandglyph::detail {

void TransitionBuilder::step(Playlist& playlist) {
    const Transition transition = playlist.script().transition(index_);
    if (!from_) from_ = playlist.plan(transition.from);
    if (!to_) to_ = playlist.planned(transition.to);
    if (to_) {
        flights_.emplace(from_->grains, *to_, playlist.grid(), playlist.options());
    } else if (!planner_) {
        planner_.emplace(playlist.stencil(transition.to), transition.to);
    } else if ((to_ = planner_->step(playlist.options()))) {
        playlist.keep(transition.to, to_);
        planner_.reset();
    }
}

void TransitionBuilder::advance(Playlist& playlist) {
    try {
        if (!flights_ && !failed_) step(playlist);
    } catch (...) {
        failed_ = true;
        planner_.reset();
    }
}

TransitionPlan TransitionBuilder::finish(Playlist& playlist) {
    while (!flights_) step(playlist);
    return {playlist.script().transition(index_), std::move(from_), std::move(to_), std::move(*flights_)};
}

}  // namespace sandglyph::detail
