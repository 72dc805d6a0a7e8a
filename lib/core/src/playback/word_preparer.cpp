#include "playback/word_preparer.hpp"

#include "grains/weather.hpp"

namespace sandglyph::detail {

void WordPreparer::advance() {
    try {
        if (!done()) do_stage();
    } catch (...) {
        failed_ = true;
        planner_.reset();
    }
}

PreparedWord& WordPreparer::finish() {
    while (!word_) do_stage();
    return *word_;
}

// Grains fly as the shape that they build says, from wherever the shape before has left them.
void WordPreparer::do_stage() {
    using Source = PlannedFlights::Source;
    const Options& own = playlist_->options(shape_);
    if (!plan_) {
        plan_ = playlist_->plan_in_stages(shape_, planner_);
    } else if (!origin_) {
        word_.emplace(plan_, playlist_->grid(), own);
    } else if (origin_->morphs) {
        word_.emplace(plan_, playlist_->grid(), for_morph(own), Source::standing, origin_->plan->grains);
    } else {
        const Options flights = for_flights(own, fades(playlist_->options(origin_->shape)));
        word_.emplace(plan_, playlist_->grid(), flights, Source::whole_pile, origin_->plan->grains);
    }
}

}  // namespace sandglyph::detail
