#pragma once

#include "base/maths.hpp"
#include "base/rects.hpp"
#include "base/vectorised.hpp"

#include <cstdint>
#include <numeric>
#include <vector>

namespace sandglyph::detail {

/// The numbers of some flights, from `first` up to `end`.
struct FlightRange {
    std::uint32_t first = 0;
    std::uint32_t end = 0;
};

/// Deals flights out among the cells of a shape. Cells of the pile and of the word that get the same flight are a
/// pair. There are as many flights as the larger of the two has cells, so each cell of the smaller gets one or more.
///
/// The shape is cut into upright strips with equally many cells, which are numbered from the left, each from its top.
/// Pairing by rows is the case of one strip.
class Ranking {
public:
    /// Neither shape may have fewer cells than there are strips. Two strips that share a column take its top and its
    /// bottom, unless the ranking `interleaves`. Then both take cells all along it, so that a wide, even shape such as
    /// a photograph shows no bars.
    Ranking(std::uint32_t flights, std::uint32_t strips, Size grid, bool interleaves = false)
        : flights_{flights, strips},
          next_in_column_(static_cast<std::size_t>(grid.width)),
          orders_(interleaves ? next_in_column_.size() : 0),
          next_in_strip_(strips) {}

    /// Calls `visit(position, flights)` for each cell of a shape that has this many, in the order of their flights.
    /// `position` is how far across the shape it is, and how far down its strip, each from 0 to 1.
    template <typename Visit>
    void for_each_position(std::size_t cells, Visit&& visit) const {
        const Strips shape{static_cast<std::uint32_t>(cells), flights_.strips};
        for (std::uint32_t strip = 0; strip < shape.strips; ++strip) {
            const float across = static_cast<float>(strip) / static_cast<float>(shape.strips);
            for (std::uint32_t depth = 0; depth < shape.size(strip); ++depth) {
                const float down = static_cast<float>(depth) / static_cast<float>(shape.size(strip));
                visit(Vec2{across, down}, flights_of(shape, strip, depth));
            }
        }
    }

    /// Calls `visit(cell, flights)` for each cell within `bounds` for which `holds_grain` is true. With `from_bottom`,
    /// the strips are numbered upward. Allocates nothing.
    template <typename HoldsGrain, typename Visit>
    void rank(Rect bounds, bool from_bottom, HoldsGrain&& holds_grain, Visit&& visit) {
        std::ranges::fill(next_in_column_, 0);
        vectorised([bounds, holds_grain, counts = next_in_column_.data()] {
            for_each_point(bounds, [&](Point cell) { counts[cell.x] += holds_grain(cell) ? 1U : 0U; });
        });
        const Strips shape{std::reduce(next_in_column_.begin(), next_in_column_.end()), flights_.strips};
        for (std::size_t x = 0; x < orders_.size(); ++x) orders_[x] = GoldenOrder{next_in_column_[x]};
        std::exclusive_scan(next_in_column_.begin(), next_in_column_.end(), next_in_column_.begin(), std::uint32_t{0});
        std::ranges::fill(next_in_strip_, 0);
        for_each_point(bounds, [&](Point cell) {
            if (!holds_grain(cell)) return;
            const std::uint32_t strip = shape.strip_of(next_number_in(static_cast<std::size_t>(cell.x)));
            const std::uint32_t depth = next_in_strip_[strip]++;
            visit(cell, flights_of(shape, strip, from_bottom ? shape.size(strip) - 1 - depth : depth));
        });
    }

private:
    /// The first strips take the remainder, so that no strip of a larger shape is shorter than a smaller shape's.
    struct Strips {
        Strips(std::uint32_t cells, std::uint32_t count) : strips{count}, min{cells / count}, longer{cells % count} {}

        [[nodiscard]] std::uint32_t size(std::uint32_t strip) const { return min + (strip < longer ? 1 : 0); }
        [[nodiscard]] std::uint32_t first(std::uint32_t strip) const { return strip * min + std::min(strip, longer); }
        [[nodiscard]] std::uint32_t strip_of(std::uint32_t cell) const {
            return cell < first(longer) ? cell / (min + 1) : (cell - longer) / min;
        }

        std::uint32_t strips;
        std::uint32_t min;
        std::uint32_t longer;
    };

    [[nodiscard]] FlightRange flights_of(const Strips& shape, std::uint32_t strip, std::uint32_t depth) const {
        const auto first_at = [&](std::uint64_t index) {
            const bool one_each = flights_.size(strip) == shape.size(strip);
            const std::uint64_t scaled = one_each ? index : index * flights_.size(strip) / shape.size(strip);
            return flights_.first(strip) + static_cast<std::uint32_t>(scaled);
        };
        return {first_at(depth), first_at(depth + 1)};
    }

    /// Goes through the numbers below a count in steps of the golden ratio, which spreads any run of them evenly.
    class GoldenOrder {
    public:
        explicit GoldenOrder(std::uint32_t count = 0) : count_{count}, step_{count * 618 / 1000} {
            while (std::gcd(step_, count_) > 1) ++step_;
        }

        std::uint32_t next() {
            number_ += step_;
            if (number_ >= count_) number_ -= count_;
            return number_;
        }

    private:
        std::uint32_t count_;
        std::uint32_t step_;
        std::uint32_t number_ = 0;
    };

    std::uint32_t next_number_in(std::size_t column) {
        return orders_.empty() ? next_in_column_[column]++ : next_in_column_[column] + orders_[column].next();
    }

    Strips flights_;
    std::vector<std::uint32_t> next_in_column_;
    std::vector<GoldenOrder> orders_;  ///< one for each column, if the ranking interleaves
    std::vector<std::uint32_t> next_in_strip_;
};

}  // namespace sandglyph::detail
