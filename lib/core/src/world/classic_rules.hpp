#pragma once

#include "world/cell_bits.hpp"

// The classic rules, for a span of a row at once. The rules visit particles one after the other, so each sees what
// those behind it have done. "Ahead" and "back" are along that order.
namespace sandglyph::detail {

/// Operations on masks, in the order in which a step scans a row.
template <bool Rightward>
struct ScanOrder {
    [[nodiscard]] static constexpr Mask ahead(Mask cells, unsigned by = 1) {
        return Rightward ? cells << by : cells >> by;
    }
    [[nodiscard]] static constexpr Mask back(Mask cells, unsigned by = 1) {
        return Rightward ? cells >> by : cells << by;
    }
    /// The first of `cells` that the scan reaches. `cells` must not be empty.
    [[nodiscard]] static constexpr Mask first(Mask cells) {
        return Rightward ? cells & (~cells + 1) : std::bit_floor(cells);
    }

    /// The cells of `seeds`, with the unbroken run of `links` that follows each.
    [[nodiscard]] static constexpr Mask chained(Mask seeds, Mask links) {
        if constexpr (Rightward) {
            const Mask runs = seeds | links;
            return ((runs ^ (runs + seeds)) & runs) | seeds;
        }
        for (unsigned by = 1; by < 64; by *= 2) {
            seeds |= links & ahead(seeds, by);
            links &= ahead(links, by);
        }
        return seeds;
    }
};

/// A span of a row and of the row below, before the span's particles have moved.
struct RowPair {
    CellBits row{};
    CellBits below{};
    /// The masks of the sand and the water that may move now. They lie at least three cells from either end.
    Mask sand = 0;
    Mask water = 0;

    [[nodiscard]] Mask still_water_below() const { return below.water() & ~below.moved; }
};

/// The particles that go down a row, by where they start.
struct Drops {
    Mask straight = 0;
    Mask ahead = 0;
    Mask back = 0;

    [[nodiscard]] Mask all() const { return straight | ahead | back; }
};

/// Finds the particles that fall, or else slip. `coins()` gives the cells that choose ahead when they can go both ways.
///
/// Only a slip ahead changes what a later particle can fall into. So the slips ahead are guessed, and the rest worked
/// out, until the guess holds. Each round gets at least one more particle right, and most spans need one or two.
template <bool Rightward, typename Coins>
[[nodiscard]] inline Drops drops_of(const RowPair& rows, Coins&& coins) {
    using Scan = ScanOrder<Rightward>;
    const Mask empty = rows.below.empty();
    const Mask takes_sand = empty | rows.still_water_below();
    const Mask can_fall = (rows.sand & takes_sand) | (rows.water & empty);
    if (can_fall == (rows.sand | rows.water)) return {.straight = can_fall};

    // No slip goes between two walls that meet at a corner.
    const Mask can_slip_ahead = ((rows.sand & Scan::back(takes_sand)) | (rows.water & Scan::back(empty))) &
                                ~(rows.below.wall() & Scan::back(rows.row.wall()));
    const Mask can_slip_back = ((rows.sand & Scan::ahead(takes_sand)) | (rows.water & Scan::ahead(empty))) &
                               ~(rows.below.wall() & Scan::ahead(rows.row.wall()));
    if (((can_slip_ahead | can_slip_back) & ~can_fall) == 0) return {.straight = can_fall};

    // After a slip ahead, the next particle must slip ahead too, unless it is sand and can sink where water could not.
    const Mask forced = can_slip_ahead & ~(rows.sand & Scan::ahead(rows.water & rows.still_water_below()));
    const Mask heads = coins();
    for (Mask guess = 0;;) {
        const Mask straight = can_fall & ~Scan::ahead(guess);
        const Mask back = can_slip_back & ~straight & ~Scan::ahead(straight | Scan::ahead(guess));
        const Mask ahead = can_slip_ahead & ~straight & (~back | heads);
        if (ahead == guess) return {straight, ahead, back & ~ahead};
        guess = Scan::chained(ahead, forced);
    }
}

/// Where water flows along its row.
struct Flows {
    Mask from = 0;
    Mask to = 0;
};

/// Water that could not drop flows up to three cells, and stops over the first hole. `vacated` and `filled_below` are
/// what the drops did. Water that reaches `outside` is gone at once.
///
/// When the first of a run flows back, each of the rest finds just as much space, so the run moves as one.
template <bool Rightward, typename Coins>
[[nodiscard]] inline Flows flows_of(const RowPair& rows, Mask stuck, Mask vacated, Mask filled_below, Mask outside,
                                    Coins&& coins) {
    using Scan = ScanOrder<Rightward>;
    // What lies ahead of a particle is as it was at the start.
    const Mask space_ahead = stuck & Scan::back(rows.row.empty());
    Mask free = rows.row.empty() | vacated;
    Mask waiting = space_ahead | (stuck & Scan::ahead(free));
    if (waiting == 0) return {};

    const Mask wants_ahead = space_ahead & coins();
    const Mask two_ahead = Scan::back(rows.row.empty(), 2);
    const Mask three_ahead = two_ahead & Scan::back(rows.row.empty(), 3) & ~Scan::back(rows.below.empty(), 2);
    const Mask no_hole_behind = ~Scan::ahead(rows.below.empty() & ~filled_below, 2);
    // Beside an open edge each particle finds a different gap, so they move one by one.
    const Mask followers = outside == 0 ? stuck & ~wants_ahead : 0;
    if (outside != 0) waiting = stuck;
    Flows flows;
    while (waiting != 0) {
        const Mask one = Scan::first(waiting);
        const auto count = [one](Mask cells) { return (cells & one) != 0 ? 1U : 0U; };
        Mask from = one & space_ahead;
        Mask to = Scan::ahead(from, 1 + count(two_ahead) + count(three_ahead));
        if ((one & Scan::ahead(free) & ~wants_ahead) != 0) {
            const Mask two_back = Scan::ahead(free, 2);
            from = Scan::chained(one, followers);
            to = Scan::back(from, 1 + count(two_back) + count(two_back & Scan::ahead(free, 3) & no_hole_behind));
        }
        free = ((free | from) & ~to) | outside;
        flows = {flows.from | from, flows.to | to};
        waiting &= ~(one | from);
    }
    return flows;
}

}  // namespace sandglyph::detail
