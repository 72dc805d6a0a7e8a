#include "grains/word_plan.hpp"

#include "grains/grain_colours.hpp"

#include <utility>

namespace sandglyph::detail {

SharedPlan WordPlanner::step(const Options& options) {
    switch (stage_) {
        case Stage::depth: shape_ = measure_depth(stencil_); break;
        case Stage::colours: colours_ = grain_colours(stencil_, shape_, options); break;
        case Stage::erosion: erosion_times_ = erosion_times(stencil_, options); break;
        case Stage::cohesion: cohesion_ = cohesion(stencil_, std::exchange(shape_, {}), options); break;
        case Stage::islands: hasten_islands(cohesion_); break;
        case Stage::order:
            return std::make_shared<WordPlan>(
                WordPlan{stencil_.grain_count(), std::move(colours_), {stencil_, erosion_times_, cohesion_, options}});
    }
    stage_ = static_cast<Stage>(static_cast<int>(stage_) + 1);
    return nullptr;
}

SharedPlan plan_word(const Stencil& stencil, const Options& options) {
    for (WordPlanner planner{stencil};;) {
        if (SharedPlan plan = planner.step(options)) return plan;
    }
}

SharedPlan plan_cells(const Array2D<Colour>& cells, Size grid, const Options& options) {
    Rect bounds;
    for_each_point(cells.bounds(), [&](Point cell) {
        if (cells[cell].a != 0) bounds = joined(bounds, rect_of(cell));
    });
    if (bounds.empty()) return nullptr;
    Array2D<Colour> cropped{bounds};
    for_each_point(bounds, [&](Point cell) { cropped[cell] = cells[cell]; });
    return plan_word({grid, bounds, cropped.values(), {.grain = 1, .threshold = 0}}, options);
}

}  // namespace sandglyph::detail
