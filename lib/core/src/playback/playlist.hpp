#pragma once

#include "base/thread_pool.hpp"
#include "grains/standing_grains.hpp"

#include <sandglyph/phase.hpp>
#include <sandglyph/sequence.hpp>

#include <vector>

namespace sandglyph::detail {

[[nodiscard]] constexpr Phase next_phase(Phase phase) {
    return static_cast<Phase>((static_cast<int>(phase) + 1) % 5);
}

/// A run of phases in which one shape crumbles and its sand becomes another, or the same one again.
/// A turn owes nothing to those before it, so any can be played first.
struct Transition {
    static constexpr int most_phases = 6;

    std::size_t from = 0;  ///< index in the sequence, as is the next
    std::size_t to = 0;
    Phase first_phase = Phase::formed;
    int phase_count = 5;

    [[nodiscard]] Phase phase_at(int place) const {
        return static_cast<Phase>((static_cast<int>(first_phase) + place) % 5);
    }
    /// The shape that stands, crumbles or is being built.
    [[nodiscard]] std::size_t shape_at(int place) const {
        return static_cast<int>(first_phase) + place >= static_cast<int>(Phase::reforming) ? to : from;
    }
};

/// The turns that a mode makes of a sequence, and the plans of their shapes.
class Playlist {
public:
    /// `first` is the sequence's first shape.
    Playlist(Sequence sequence, const Stencil& first, Options options);

    [[nodiscard]] const Options& options() const { return options_; }
    [[nodiscard]] const ThreadPool& pool() const { return pool_; }
    [[nodiscard]] int grain() const { return grain_; }
    [[nodiscard]] Size grid() const { return grid_; }
    /// As many as there are shapes.
    [[nodiscard]] std::size_t turn_count() const { return sequence_.length; }
    [[nodiscard]] Transition turn(std::size_t index) const;
    /// Both throw Error if the shape does not match the first, or what the sequence throws.
    [[nodiscard]] Stencil stencil(std::size_t shape) const;
    [[nodiscard]] SharedPlan plan(std::size_t shape);
    /// Null unless it is at hand.
    [[nodiscard]] SharedPlan planned(std::size_t shape) const { return in_use_[shape].lock(); }
    void keep(std::size_t shape, const SharedPlan& plan);

private:
    Sequence sequence_;
    Options options_;
    ThreadPool pool_;
    Size canvas_;
    int grain_;
    Size grid_;
    std::vector<std::weak_ptr<const WordPlan>> in_use_;
    std::vector<SharedPlan> kept_;  ///< a short sequence's plans, up to a budget
    std::size_t kept_cells_ = 0;
};

}  // namespace sandglyph::detail
