#pragma once

#include "base/thread_pool.hpp"
#include "grains/word_plan.hpp"
#include "simulation/script.hpp"

#include <sandglyph/sequence.hpp>

#include <vector>

namespace sandglyph::detail {

/// The shapes of a sequence, the plans made of them, and the script that plays them.
class Playlist {
public:
    /// `first` is the sequence's first shape.
    Playlist(Sequence sequence, const Stencil& first, Options options, ThreadPool pool);

    [[nodiscard]] const Options& options() const { return options_; }
    [[nodiscard]] const ThreadPool& pool() const { return pool_; }
    [[nodiscard]] const Script& script() const { return script_; }
    [[nodiscard]] int grain() const { return grain_; }
    [[nodiscard]] Size grid() const { return grid_; }

    /// Makes a shape. Throws Error if it does not fit the first's canvas, grain and floor, and passes on what the
    /// sequence throws.
    [[nodiscard]] Stencil stencil(std::size_t shape) const;
    /// Makes a shape's plan, unless that is cached. Throws as `stencil` does.
    [[nodiscard]] SharedPlan plan(std::size_t shape);
    /// A shape's plan if that is cached, and else null.
    [[nodiscard]] SharedPlan planned(std::size_t shape) const { return in_use_[shape].lock(); }
    void keep(std::size_t shape, const SharedPlan& plan);

private:
    void check_room(const Stencil& stencil, std::size_t shape) const;

    Sequence sequence_;
    Options options_;
    ThreadPool pool_;
    Script script_;
    Size canvas_;
    int grain_;
    Size grid_;
    std::vector<std::weak_ptr<const WordPlan>> in_use_;
    std::vector<SharedPlan> kept_;  ///< a short sequence's plans, up to a budget
    std::size_t kept_cells_ = 0;
};

}  // namespace sandglyph::detail
