#include "playback/shape_set.hpp"

#include "ground/floor.hpp"
#include "options/option_table.hpp"
#include "simulation/direction.hpp"

#include <sandglyph/error.hpp>

#include <cassert>
#include <string>

namespace sandglyph::detail {
namespace {

/// Stands a solid on the ground, as far as the canvas allows.
Stencil grounded(Stencil shape, const Options& options) {
    if (options.stage != ShapeStage::ground) return shape;
    const int to_floor = floor_row(shape.grid(), options) - foot_row(shape);
    return shape.moved_by({0, std::clamp(to_floor, -shape.bounds().top, shape.grid().height - shape.bounds().bottom)});
}

}  // namespace

ShapeSet::ShapeSet(Sequence sequence, Stencil first, Options options, std::vector<Options> styles, ThreadPool pool)
    : sequence_{std::move(sequence)},
      first_{std::make_shared<Stencil>(grounded(std::move(first), options))},
      options_{std::move(options)},
      styles_{std::move(styles)},
      pool_{std::move(pool)},
      plans_{std::make_shared<PlanCache>(size())} {
    assert(!has_styles() || styles_.size() == size());
    check_capacity(*first_, 0);
    direct();
}

void ShapeSet::direct() {
    const ShotTimes times = times_of(options_, size());
    directed_ = has_styles() ? styles_ : std::vector{options_};
    for (Options& own : directed_) own = directed(std::move(own), times, *first_);
}

ShapeSet ShapeSet::with_options(Options options, std::vector<Options> styles) const {
    ShapeSet changed = *this;
    changed.options_ = std::move(options);
    changed.styles_ = std::move(styles);
    changed.direct();
    const std::size_t distinct = has_styles() || changed.has_styles() ? size() : 1;
    bool replans = false;
    for (std::size_t shape = 0; shape < distinct; ++shape)
        replans = replans || invalidated_by(this->options(shape), changed.options(shape)).contains(EffectPart::plan);
    if (replans) changed.plans_ = std::make_shared<PlanCache>(size());
    return changed;
}

Stencil ShapeSet::stencil(std::size_t shape) const {
    if (shape == 0) return *first_;
    Stencil stencil = sequence_.stencil(shape);
    if (stencil.canvas() != first_->canvas() || stencil.grain() != grain()) {
        throw Error{"shape " + std::to_string(shape) + " of the sequence has another canvas or grain than the first"};
    }
    check_capacity(stencil, shape);
    return grounded(std::move(stencil), options_);
}

// Sand that found no room in the pile would fall for ever.
void ShapeSet::check_capacity(const Stencil& stencil, std::size_t shape) const {
    if (stencil.grain_count() <= area_of({0, 0, grid().width, floor_row(grid(), options_)})) return;
    throw Error{"shape " + std::to_string(shape) +
                " of the sequence has more sand than fits above the floor: use a lower floor_height"};
}

SharedPlan ShapeSet::plan(std::size_t shape) const {
    for (std::optional<ShapePlanner> planner;;) {
        if (SharedPlan plan = plan_in_stages(shape, planner)) return plan;
    }
}

SharedPlan ShapeSet::plan_in_stages(std::size_t shape, std::optional<ShapePlanner>& planner) const {
    SharedPlan plan = plans_->in_use[shape].lock();
    if (!plan && !planner) {
        planner.emplace(stencil(shape), shape);
        return nullptr;
    }
    if (!plan) {
        plan = planner->step(options(shape));
        if (plan) keep(shape, plan);
    }
    if (plan) planner.reset();
    return plan;
}

void ShapeSet::keep(std::size_t shape, const SharedPlan& plan) const {
    constexpr std::size_t longest_kept = 16;
    constexpr std::size_t max_kept_cells = 8'000'000;  // at most 8 bytes each
    plans_->in_use[shape] = plan;
    if (sequence_.length <= longest_kept && plans_->kept_cells < max_kept_cells) {
        plans_->kept.push_back(plan);
        plans_->kept_cells +=
            area_of(plan->colours.bounds()) + (plan->artwork ? area_of(plan->artwork->pixels.bounds()) : 0);
    }
}

}  // namespace sandglyph::detail
