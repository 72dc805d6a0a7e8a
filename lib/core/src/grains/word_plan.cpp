#include "grains/word_plan.hpp"

#include "grains/grain_colours.hpp"
#include "grains/stencil_internals.hpp"

#include <utility>

namespace sandglyph::detail {

SharedPlan WordPlanner::step(const Options& options) {
    switch (stage_) {
        case Stage::depth: shape_ = measure_depth(stencil_); break;
        case Stage::colours: colours_ = grain_colours(stencil_, shape_, options); break;
        case Stage::erosion: erosion_times_ = erosion_times(stencil_, options); break;
        case Stage::cohesion: cohesion_ = cohesion(stencil_, shape_, options); break;
        case Stage::islands:
            shape_.depth = {};
            hasten_islands(cohesion_);
            break;
        case Stage::order: order_.emplace(stencil_, erosion_times_, cohesion_, options); break;
        case Stage::fracture: {
            Fracture fracture{stencil_, *order_, shape_.stroke, options};
            return std::make_shared<WordPlan>(WordPlan{stencil_.grain_count(), std::move(colours_), shape_.stroke,
                                                       std::move(*order_), std::move(fracture), variation_});
        }
    }
    stage_ = static_cast<Stage>(static_cast<int>(stage_) + 1);
    return nullptr;
}

SharedPlan plan_word(const Stencil& stencil, const Options& options, std::size_t variation) {
    for (WordPlanner planner{stencil, variation};;) {
        if (SharedPlan plan = planner.step(options)) return plan;
    }
}

SharedPlan plan_cells(const Array2D<Colour>& cells, Size grid, const Options& options, std::size_t variation) {
    Rect bounds;
    for_each_point(cells.bounds(), [&](Point cell) {
        if (cells[cell].a != 0) bounds = joined(bounds, rect_of(cell));
    });
    if (bounds.empty()) return nullptr;
    Array2D<Colour> cropped{bounds};
    for_each_point(bounds, [&](Point cell) { cropped[cell] = cells[cell]; });
    Stencil stencil{grid, bounds, cropped.values(), {.grain = 1, .threshold = 0}};
    StencilInternals::lettering(stencil) = bounds;
    return plan_word(stencil, options, variation);
}

}  // namespace sandglyph::detail
