#include "grains/shape_plan.hpp"

#include "base/pixels.hpp"
#include "grains/support.hpp"
#include "grains/weather.hpp"

#include <utility>

namespace sandglyph::detail {

namespace {

std::vector<Rect> bounds_of_turns(const Stencil& stencil, const Turns& turns) {
    if (turns.count == 1) return {stencil.bounds()};
    std::vector<Rect> bounds(static_cast<std::size_t>(turns.count));
    for_each_point(stencil.bounds(), [&](Point cell) {
        if (stencil.at(cell).a == 0) return;
        Rect& own = bounds[static_cast<std::size_t>(turns.of(cell))];
        own = joined(own, rect_of(cell));
    });
    return bounds;
}

}  // namespace

bool have_same_cells(const ShapePlan& a, const ShapePlan& b) {
    const auto is_grain = [](Colour colour) { return colour.a != 0; };
    return a.colours.bounds() == b.colours.bounds() &&
           std::ranges::equal(a.colours.values(), b.colours.values(), {}, is_grain, is_grain);
}

SharedPlan ShapePlanner::step(const Options& options) {
    switch (stage_) {
        case Stage::depth: shape_ = measure_depth(stencil_); break;
        case Stage::widths: widths_ = measure_stroke_widths(stencil_); break;
        case Stage::colours: colours_ = grain_colours(stencil_, shape_, options); break;
        case Stage::erosion: erosion_times_ = erosion_times(stencil_, options); break;
        case Stage::cohesion: cohesion_ = cohesion(stencil_, shape_, options); break;
        case Stage::islands:
            shape_.depth = {};
            if (has_weight(options)) {
                feet_ = feet_of(cohesion_, shape_.stroke, options);
            } else {
                hasten_islands(cohesion_);
            }
            break;
        case Stage::turns: turns_ = turns_of(stencil_, options); break;
        case Stage::ticks:
            ticks_ = release_ticks(stencil_, erosion_times_, cohesion_, turns_, options);
            cutting_.emplace(stencil_, shape_.stroke, options);
            break;
        case Stage::cutting:
            if (cutting_->sort_some(ticks_, stencil_.grain_count() / 5, options)) break;
            return nullptr;
        case Stage::weight:
            cutting_->choose_clumps(ticks_, options);
            if (!feet_.empty()) drop_islands(ticks_, held_until(ticks_, feet_), cutting_->clumps, options);
            break;
        case Stage::fracture: {
            Fracture fracture{*cutting_, ticks_, options};
            std::vector<Rect> turn_bounds = bounds_of_turns(stencil_, turns_);
            return std::make_shared<ShapePlan>(
                ShapePlan{stencil_.grain_count(), std::move(colours_), shape_.stroke, std::move(widths_),
                          ReleaseOrder{ticks_, options}, std::move(fracture), variation_,
                          options.finish == ShapeFinish::clean ? StencilInternals::artwork(stencil_) : nullptr,
                          std::move(turns_), std::move(turn_bounds)});
        }
    }
    stage_ = static_cast<Stage>(static_cast<int>(stage_) + 1);
    return nullptr;
}

SharedPlan plan_shape(const Stencil& stencil, const Options& options, std::size_t variation) {
    for (ShapePlanner planner{stencil, variation};;) {
        if (SharedPlan plan = planner.step(options)) return plan;
    }
}

SharedPlan plan_cells(const Array2D<Colour>& cells, Size grid, const Options& options, std::size_t variation,
                      std::optional<Rect> lettering) {
    const Rect bounds = visible_bounds(cells, 0);
    if (bounds.empty()) return nullptr;
    Stencil stencil{grid, bounds, cropped(cells, bounds).values(), {.grain = 1, .threshold = 0}};
    StencilInternals::lettering(stencil) = lettering.value_or(bounds);
    return plan_shape(stencil, options, variation);
}

}  // namespace sandglyph::detail
