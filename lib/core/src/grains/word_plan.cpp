#include "grains/word_plan.hpp"

#include "grains/grain_colours.hpp"

#include <utility>

namespace sandglyph::detail {

SharedPlan WordPlanner::step(const Options& options) {
    switch (stage_) {
        case Stage::depth: shape_ = measure_depth(stencil_); break;
        case Stage::colours: colours_ = grain_colours(stencil_, shape_, options); break;
        case Stage::erosion: erosion_times_ = erosion_times(stencil_, options); break;
        case Stage::firmness: firmness_ = firmness(stencil_, std::exchange(shape_, {}), options); break;
        case Stage::islands: hasten_islands(firmness_); break;
        case Stage::order:
            return std::make_shared<WordPlan>(
                WordPlan{stencil_.grain_count(), std::move(colours_), {stencil_, erosion_times_, firmness_, options}});
    }
    stage_ = static_cast<Stage>(static_cast<int>(stage_) + 1);
    return nullptr;
}

SharedPlan plan_word(const Stencil& stencil, const Options& options) {
    for (WordPlanner planner{stencil};;) {
        if (SharedPlan plan = planner.step(options)) return plan;
    }
}

}  // namespace sandglyph::detail
