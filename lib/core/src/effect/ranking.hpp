#pragma once

#include "base/maths.hpp"
#include "base/rects.hpp"

#include <sandglyph/options.hpp>

#include <cmath>
#include <cstdint>
#include <numeric>
#include <vector>

namespace sandglyph::detail {

/// Numbers the cells of a shape. Cells of the pile and of the word that get the same rank are a pair.
///
/// The shape is cut into upright strips with equally many cells, which are numbered from the left, each from its top.
/// Pairing by rows is the case of one strip.
class Ranking {
public:
    Ranking(Pairing pairing, std::size_t grains, Size grid)
        : grains_{static_cast<std::uint32_t>(grains)},
          per_strip_{pairing == Pairing::rows ? grains_
                                              : static_cast<std::uint32_t>(std::sqrt(static_cast<double>(grains)))},
          next_in_column_(static_cast<std::size_t>(grid.width)),
          next_in_strip_(grains_ / per_strip_ + 1) {}

    /// How far across the shape a rank is, and how far down its strip, each from 0 to 1.
    [[nodiscard]] Vector place_of(std::uint32_t rank) const {
        const std::uint32_t first = rank - rank % per_strip_;
        return {static_cast<float>(first) / static_cast<float>(grains_),
                static_cast<float>(rank - first) / static_cast<float>(std::min(per_strip_, grains_ - first))};
    }

    /// Calls `visit(cell, rank)` for each cell within `bounds` for which `holds_grain` is true. Allocates nothing.
    template <typename HoldsGrain, typename Visit>
    void rank(Rect bounds, HoldsGrain&& holds_grain, Visit&& visit) {
        std::ranges::fill(next_in_column_, 0);
        for_each_point(bounds, [&](Point cell) { column(cell) += holds_grain(cell) ? 1U : 0U; });
        std::exclusive_scan(next_in_column_.begin(), next_in_column_.end(), next_in_column_.begin(), std::uint32_t{0});
        std::ranges::fill(next_in_strip_, 0);
        for_each_point(bounds, [&](Point cell) {
            if (!holds_grain(cell)) return;
            const std::uint32_t strip = column(cell)++ / per_strip_;
            visit(cell, strip * per_strip_ + next_in_strip_[strip]++);
        });
    }

private:
    std::uint32_t& column(Point cell) { return next_in_column_[static_cast<std::size_t>(cell.x)]; }

    std::uint32_t grains_;
    std::uint32_t per_strip_;
    std::vector<std::uint32_t> next_in_column_;
    std::vector<std::uint32_t> next_in_strip_;
};

}  // namespace sandglyph::detail
