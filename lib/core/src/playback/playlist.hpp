#pragma once

#include "base/thread_pool.hpp"
#include "grains/word_plan.hpp"
#include "simulation/script.hpp"

#include <sandglyph/sequence.hpp>

#include <memory>
#include <optional>
#include <vector>

namespace sandglyph::detail {

/// Throws Error if the holds of this many shapes leave the sand no time to move.
void check_holds(const Options& options, std::size_t shapes);

/// Options for each shape of a sequence, or null if all have the film's. They must all have the film's floor.
using Styles = std::shared_ptr<const std::vector<Options>>;

/// The shapes of a sequence, the plans made of them, and the script that plays them.
class Playlist {
public:
    /// `first` is the sequence's first shape. Throws Error if it does not fit above the floor, or if the holds do not
    /// fit in the duration.
    Playlist(Sequence sequence, Stencil first, Options options, ThreadPool pool, Styles styles = {});

    /// The same shapes, to be planned afresh.
    [[nodiscard]] Playlist with_options(Options options) const {
        return {sequence_, *first_, std::move(options), pool_};
    }
    /// Takes the mode and the holds of other options, and keeps the plans.
    void set_script(const Options& options) { script_ = Script{options, sequence_.length}; }
    void set_formed_hold(Seconds hold) {
        options_.formed_hold = hold;
        set_script(options_);
    }
    [[nodiscard]] const Stencil& first() const { return *first_; }

    [[nodiscard]] const Options& options() const { return options_; }
    /// The options by which a shape arrives, looks and leaves. Only the film's own say what plays, and for how long.
    [[nodiscard]] const Options& options(std::size_t shape) const { return styles_ ? (*styles_)[shape] : options_; }
    [[nodiscard]] bool has_styles() const { return styles_ != nullptr; }
    [[nodiscard]] const ThreadPool& pool() const { return pool_; }
    [[nodiscard]] const Script& script() const { return script_; }
    [[nodiscard]] int grain() const { return first_->grain(); }
    [[nodiscard]] Size grid() const { return first_->grid(); }

    /// Makes a shape. Throws Error if it does not fit the first's canvas, grain and floor, and passes on what the
    /// sequence throws.
    [[nodiscard]] Stencil stencil(std::size_t shape) const;
    /// Makes a shape's plan, unless that is cached. Throws as `stencil` does.
    [[nodiscard]] SharedPlan plan(std::size_t shape);
    [[nodiscard]] bool is_planned(std::size_t shape) const { return !in_use_[shape].expired(); }
    /// Does the next stage of `plan`, and returns null if more are left. `planner` keeps the work between calls.
    [[nodiscard]] SharedPlan plan_in_stages(std::size_t shape, std::optional<WordPlanner>& planner);

private:
    void keep(std::size_t shape, const SharedPlan& plan);
    void check_capacity(const Stencil& stencil, std::size_t shape) const;

    Sequence sequence_;
    std::shared_ptr<const Stencil> first_;
    Options options_;
    Styles styles_;
    ThreadPool pool_;
    Script script_;
    std::vector<std::weak_ptr<const WordPlan>> in_use_;
    std::vector<SharedPlan> kept_;  ///< a short sequence's plans, up to a budget
    std::size_t kept_cells_ = 0;
};

}  // namespace sandglyph::detail
