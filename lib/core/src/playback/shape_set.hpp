#pragma once

#include <sandglyph/sequence.hpp>
#include "base/thread_pool.hpp"
#include "grains/shape_plan.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace sandglyph::detail {

/// The shapes of a sequence, the options of each, and a cache of the plans made of them.
class ShapeSet {
public:
    /// `first` is the sequence's first shape. `styles` has the options of each shape, or is empty if all have the
    /// film's. Throws Error if the first shape does not fit above the floor, or the times cannot be met.
    ShapeSet(Sequence sequence, Stencil first, Options options, std::vector<Options> styles, ThreadPool pool);

    /// The same shapes with other options. They share their plans with these, unless they would be planned differently.
    [[nodiscard]] ShapeSet with_options(Options options, std::vector<Options> styles) const;
    [[nodiscard]] bool shares_plans_with(const ShapeSet& other) const { return plans_ == other.plans_; }

    [[nodiscard]] std::size_t size() const { return sequence_.length; }
    [[nodiscard]] const Stencil& first() const { return *first_; }
    [[nodiscard]] const Options& options() const { return options_; }
    /// The options by which a shape arrives, looks and leaves. Only the film's own say what plays, and for how long.
    [[nodiscard]] const Options& options(std::size_t shape) const { return directed_[has_styles() ? shape : 0]; }
    [[nodiscard]] const std::vector<Options>& styles() const { return styles_; }
    [[nodiscard]] bool has_styles() const { return !styles_.empty(); }
    [[nodiscard]] const ThreadPool& pool() const { return pool_; }
    [[nodiscard]] int grain() const { return first_->grain(); }
    [[nodiscard]] Size grid() const { return first_->grid(); }

    /// Makes a shape. Throws Error if it does not fit the first's canvas, grain and floor, and passes on what the
    /// sequence throws.
    [[nodiscard]] Stencil stencil(std::size_t shape) const;
    /// Makes a shape's plan, unless that is cached. Throws as `stencil` does.
    [[nodiscard]] SharedPlan plan(std::size_t shape) const;
    [[nodiscard]] bool is_planned(std::size_t shape) const { return !plans_->in_use[shape].expired(); }
    /// Does the next stage of `plan`, and returns null if more are left. `planner` keeps the work between calls.
    [[nodiscard]] SharedPlan plan_in_stages(std::size_t shape, std::optional<ShapePlanner>& planner) const;

private:
    struct PlanCache {
        explicit PlanCache(std::size_t shapes) : in_use(shapes) {}

        std::vector<std::weak_ptr<const ShapePlan>> in_use;
        std::vector<SharedPlan> kept;  ///< a short sequence's plans, up to a budget
        std::size_t kept_cells = 0;
    };

    void direct();
    void keep(std::size_t shape, const SharedPlan& plan) const;
    void check_capacity(const Stencil& stencil, std::size_t shape) const;

    Sequence sequence_;
    std::shared_ptr<const Stencil> first_;
    Options options_;
    std::vector<Options> styles_;
    std::vector<Options> directed_;  ///< the styles, or else the options, with their motion planned
    ThreadPool pool_;
    std::shared_ptr<PlanCache> plans_;
};

using SharedShapes = std::shared_ptr<const ShapeSet>;

}  // namespace sandglyph::detail
