#pragma once

#include "base/array_2d.hpp"
#include "grains/word_plan.hpp"

#include <cstddef>
#include <utility>

namespace sandglyph::detail {

/// The grains that stand in the word.
class StandingGrains {
public:
    [[nodiscard]] const Array2D<Colour>& standing() const { return standing_; }
    [[nodiscard]] std::size_t count() const { return count_; }

    [[nodiscard]] bool holds(Point cell) const { return contains(standing_.bounds(), cell) && standing_[cell].a != 0; }

    void make_whole(const WordPlan& plan) {
        standing_ = plan.colours;
        count_ = plan.grains;
    }

    /// Makes room for a shape, with none of its grains yet.
    void make_way(Rect bounds) {
        standing_.reset(bounds, transparent);
        count_ = 0;
    }

    Colour take(Point cell) {
        --count_;
        return std::exchange(standing_[cell], transparent);
    }

    void put(Point cell, Colour colour) {
        ++count_;
        standing_[cell] = colour;
    }

private:
    Array2D<Colour> standing_;
    std::size_t count_ = 0;
};

}  // namespace sandglyph::detail
