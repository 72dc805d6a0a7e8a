#pragma once

#include "base/plane.hpp"
#include "effect/grain_colours.hpp"
#include "effect/release_order.hpp"

#include <cstddef>
#include <memory>
#include <utility>

namespace sandglyph::detail {

/// What never changes about a shape as it plays.
struct WordPlan {
    WordPlan(const Stencil& stencil, const ShapeDepth& shape, const Options& options)
        : grains{stencil.grain_count()},
          colours{grain_colours(stencil, shape, options)},
          release{stencil, shape, options} {}

    std::size_t grains;
    Plane<Colour> colours;  ///< transparent where there is no grain
    ReleaseOrder release;
};

using SharedPlan = std::shared_ptr<const WordPlan>;

/// The grains that stand in the word.
class Word {
public:
    [[nodiscard]] const Plane<Colour>& standing() const { return standing_; }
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
    Plane<Colour> standing_;
    std::size_t count_ = 0;
};

}  // namespace sandglyph::detail
