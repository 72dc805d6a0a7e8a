#pragma once

#include "base/array_2d.hpp"
#include "grains/word_plan.hpp"

#include <utility>

namespace sandglyph::detail {

/// The grains that stand in the word.
class StandingGrains {
public:
    /// A cell with no grain is transparent.
    [[nodiscard]] const Array2D<Colour>& colours() const { return colours_; }
    [[nodiscard]] Rect bounds() const { return colours_.bounds(); }
    [[nodiscard]] std::size_t count() const { return count_; }
    [[nodiscard]] bool holds(Point cell) const { return contains(bounds(), cell) && colours_[cell].a != 0; }

    void make_whole(const WordPlan& plan) {
        mark_changed(joined(bounds(), plan.colours.bounds()));
        colours_ = plan.colours;
        count_ = plan.grains;
    }

    /// Removes every grain, and makes room for a shape with these bounds.
    void clear(Rect new_bounds) {
        if (count_ > 0) mark_changed(bounds());
        colours_.reset(new_bounds, transparent);
        count_ = 0;
    }

    /// Keeps every grain, and makes room for more in `area`.
    void extend_to(Rect area) {
        if (joined(bounds(), area) == bounds()) return;
        Array2D<Colour> wider{joined(bounds(), area), transparent};
        for_each_point(bounds(), [&](Point cell) { wider[cell] = colours_[cell]; });
        colours_ = std::move(wider);
    }

    Colour take(Point cell) {
        --count_;
        mark_changed(rect_of(cell));
        return std::exchange(colours_[cell], transparent);
    }

    void put(Point cell, Colour colour) {
        ++count_;
        mark_changed(rect_of(cell));
        colours_[cell] = colour;
    }

    /// Holds every cell that has changed since `mark_drawn`.
    [[nodiscard]] Rect changed() const { return changed_; }
    void mark_changed(Rect cells) { changed_ = joined(changed_, cells); }
    void mark_drawn() { changed_ = {}; }

private:
    Array2D<Colour> colours_;
    std::size_t count_ = 0;
    Rect changed_;
};

}  // namespace sandglyph::detail
