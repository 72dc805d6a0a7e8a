#pragma once

#include "base/maths.hpp"
#include "base/plane.hpp"

#include <cstdint>

namespace sandglyph::detail {

/// Which spans of which rows a step must visit.
///
/// Whether a particle can move depends only on the cells beside it and the three below, and on whether water there
/// has moved in this step, which lasts one step. So a particle that was stuck on two visits since the last change
/// near it stays stuck, and skipping it changes no result.
class Wakefulness {
public:
    static constexpr int span_width = 64;

    explicit Wakefulness(Size grid)
        : grid_{rect_of(grid)},
          spans_{{0, 0, divide_up(grid.width, span_width), grid.height}},
          rows_{{0, 0, 1, grid.height}} {}

    [[nodiscard]] int spans_in_a_row() const { return spans_.bounds().width(); }

    /// Wakes every particle that a change to these cells could free.
    void note_change(Rect cells) {
        const Rect freed = overlap({cells.left - 1, cells.top - 1, cells.right + 1, cells.bottom}, grid_);
        const Rect spans{freed.left / span_width, freed.top, divide_up(freed.right, span_width), freed.bottom};
        for_each_point(spans, [&](Point span) { spans_[span] = rows_[{0, span.y}] = grid_visits_ = visits; });
    }

    [[nodiscard]] bool any() const { return grid_visits_ > 0; }

    /// Each says whether a visit is due, and counts it as made.
    bool visit_grid() { return use(grid_visits_); }
    bool visit_row(int y) { return use(rows_[{0, y}]); }
    bool visit_span(int span, int y) { return use(spans_[{span, y}]); }

private:
    static constexpr std::uint8_t visits = 2;

    static bool use(std::uint8_t& visits_left) {
        if (visits_left == 0) return false;
        --visits_left;
        return true;
    }

    Rect grid_;
    Plane<std::uint8_t> spans_;
    Plane<std::uint8_t> rows_;
    std::uint8_t grid_visits_ = 0;
};

}  // namespace sandglyph::detail
