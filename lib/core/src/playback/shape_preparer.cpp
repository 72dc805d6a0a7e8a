#include "playback/shape_preparer.hpp"

#include "grains/weather.hpp"

namespace sandglyph::detail {

void ShapePreparer::advance() {
    try {
        if (!done()) do_stage();
    } catch (...) {
        failed_ = true;
        planner_.reset();
    }
}

PreparedShape& ShapePreparer::finish() {
    while (!prepared_) do_stage();
    return *prepared_;
}

// Grains fly as the shape that they build says, from wherever the shape before has left them.
void ShapePreparer::do_stage() {
    using Source = PlannedFlights::Source;
    const Options& own = shapes_->options(shape_);
    if (!plan_) {
        plan_ = shapes_->plan_in_stages(shape_, planner_);
    } else if (!origin_) {
        prepared_.emplace(plan_, shapes_->grid(), own);
    } else if (origin_->morphs) {
        prepared_.emplace(plan_, shapes_->grid(), for_morph(own), Source::standing, origin_->plan->grains);
    } else {
        const Options flights = for_flights(own, fades(shapes_->options(origin_->shape)));
        prepared_.emplace(plan_, shapes_->grid(), flights, Source::whole_pile, origin_->plan->grains);
    }
}

}  // namespace sandglyph::detail
