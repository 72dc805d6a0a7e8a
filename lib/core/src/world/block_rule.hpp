#pragma once

#include "base/compiler.hpp"
#include "world/block_random.hpp"
#include "world/cell_bits.hpp"
#include "world/pack.hpp"

// How the cells of a 2 x 2 block move under the elements and nature rules, in a flat scene and in either kind of a
// box's slices. The rule has no branch, so the same code solves a vector of many blocks.
namespace sandglyph::detail {

/// The chance in 64ths that one of two cells that fall side by side waits. Without it a falling mass would be striped.
inline constexpr int waiting_chance = 8;
/// The chance in 64ths that a rolling grain stops. Rolling makes heaps shallower than 45 degrees, and in a box round.
inline constexpr int stopping_chance = 30;
/// The chance in eighths that the bottom row spreads before anything drops into it. This stands for pressure: without
/// it a wall of water would run off only at its top.
inline constexpr int pushing_eighths = 7;

template <typename Lanes>
struct Block {
    Lanes top_left;
    Lanes top_right;
    Lanes bottom_left;
    Lanes bottom_right;

    /// Blocks that lie along x are two cells apart. Those along z are one apart, and have their right cells `across`.
    template <typename Byte>
    SANDGLYPH_ALWAYS_INLINE static Block load(const Byte* top, std::ptrdiff_t down, std::ptrdiff_t across = 1) {
        if (across != 1) return {Lanes{top}, Lanes{top + across}, Lanes{top + down}, Lanes{top + down + across}};
        const auto above = Lanes::load_pairs(top);
        const auto below = Lanes::load_pairs(top + down);
        return {above[0], above[1], below[0], below[1]};
    }

    template <typename Byte>
    SANDGLYPH_ALWAYS_INLINE void store(Byte* top, std::ptrdiff_t down, std::ptrdiff_t across = 1) const {
        if (across == 1) {
            Lanes::store_pairs(top, top_left, top_right);
            return Lanes::store_pairs(top + down, bottom_left, bottom_right);
        }
        top_left.store(top);
        top_right.store(top + across);
        bottom_left.store(top + down);
        bottom_right.store(top + down + across);
    }

    [[nodiscard]] SANDGLYPH_ALWAYS_INLINE Block kinds() const {
        const Lanes low{Cell::kinds - 1};
        return {top_left & low, top_right & low, bottom_left & low, bottom_right & low};
    }

    [[nodiscard]] SANDGLYPH_ALWAYS_INLINE Block looked_up(const MaterialLookup& table) const {
        return {table(top_left), table(top_right), table(bottom_left), table(bottom_right)};
    }
};

/// Which pairs of a block's cells were swapped. No cell is in two pairs.
template <typename Lanes>
struct Swaps {
    Lanes left;
    Lanes right;
    Lanes down_right;
    Lanes down_left;
    Lanes top;
    Lanes bottom;
    Lanes may_change;  ///< not 0 if any random choices could have changed the block
};

/// One corner of many blocks: the cells, and their weights, which are 0 for what is fixed or held.
template <typename Lanes>
struct Movers {
    Lanes cells;
    Lanes weights;
};

/// The chance that `cell` swaps with `other`: 0 unless `cell` is heavier, and else the lesser of `move_chance` and the
/// chance that `other` yields.
template <typename Lanes>
SANDGLYPH_ALWAYS_INLINE Lanes chance_to_displace(const Lanes& move_chance, const Movers<Lanes>& cell,
                                                 const Movers<Lanes>& other, const MotionTables& motion) {
    return move_chance.minimum(other.cells.lookup(motion.yields)) & (cell.weights > other.weights);
}

/// The chance that `cell` slides diagonally to `to`. A cell never slides if it could fall, or between two fixed cells
/// that meet at a corner, for which `passage` is 0.
template <typename Lanes>
SANDGLYPH_ALWAYS_INLINE Lanes chance_to_slide(const Movers<Lanes>& cell, const Movers<Lanes>& to, const Lanes& passage,
                                              const Lanes& chance_to_fall, const MotionTables& motion) {
    const Lanes slides =
        cell.cells.lookup(motion.slides).replaced(to.cells == Lanes{0}, cell.cells.lookup(motion.slides_into_air));
    return (chance_to_displace(slides, cell, to, motion) & (passage > Lanes{0})).and_not(chance_to_fall > Lanes{0});
}

template <typename Lanes>
SANDGLYPH_ALWAYS_INLINE Lanes chance_to_spread(const Movers<Lanes>& cell, const Movers<Lanes>& to,
                                               const MotionTables& motion) {
    const Lanes resting_grain = cell.cells.lookup(motion.rolling_bits).and_not(cell.cells) > Lanes{0};
    return chance_to_displace(cell.cells.lookup(motion.spreads).and_not(resting_grain), cell, to, motion);
}

/// This and `make_swaps` also take whole numbers, each of which is one lane.
template <typename Lanes>
SANDGLYPH_ALWAYS_INLINE void swap_where(const Lanes& where, Lanes& one, Lanes& other) {
    const auto difference = static_cast<Lanes>((one ^ other) & where);
    one = static_cast<Lanes>(one ^ difference);
    other = static_cast<Lanes>(other ^ difference);
}

template <typename Lanes>
SANDGLYPH_ALWAYS_INLINE void make_swaps(Block<Lanes>& block, const Swaps<Lanes>& swaps) {
    auto& [a, b, c, d] = block;
    swap_where(swaps.left, a, c);
    swap_where(swaps.right, b, d);
    swap_where(swaps.down_right, a, d);
    swap_where(swaps.down_left, b, c);
    swap_where(swaps.top, a, b);
    swap_where(swaps.bottom, c, d);
}

/// Moves the cells of a block. Cells fall, sink or rise; if none does, they slide; if none does, they spread. A cell
/// that spreads is met by the next step's block on its far side, so it runs on until it is stopped, and liquids level
/// out with no direction stored. `lane` is the index of the first block in its run.
template <typename Lanes>
SANDGLYPH_ALWAYS_INLINE Swaps<Lanes> solve(Block<Lanes>& block, const Block<Lanes>& weights,
                                           const BlockRandom::Samples& samples, int lane, const MotionTables& motion) {
    using Choice = BlockRandom::Choice;
    auto& [a, b, c, d] = block;
    const ByteTable& rolling_bits = motion.rolling_bits;
    const Movers<Lanes> from_a{a, weights.top_left.and_not(Lanes{0} > a)};
    const Movers<Lanes> from_b{b, weights.top_right.and_not(Lanes{0} > b)};
    const Movers<Lanes> from_c{c, weights.bottom_left.and_not(Lanes{0} > c)};
    const Movers<Lanes> from_d{d, weights.bottom_right.and_not(Lanes{0} > d)};
    const Lanes fall_left = chance_to_displace(a.lookup(motion.falls), from_a, from_c, motion);
    const Lanes fall_right = chance_to_displace(b.lookup(motion.falls), from_b, from_d, motion);
    const Lanes slide_right = chance_to_slide(from_a, from_d, from_b.weights | from_c.weights, fall_left, motion);
    const Lanes slide_left = chance_to_slide(from_b, from_c, from_a.weights | from_d.weights, fall_right, motion);
    const Lanes spread_top = chance_to_spread(from_a, from_b, motion) | chance_to_spread(from_b, from_a, motion);
    const Lanes spread_bottom = chance_to_spread(from_c, from_d, motion) | chance_to_spread(from_d, from_c, motion);

    const Lanes wait{samples[Choice::waits] + lane};
    const Lanes slide{samples[Choice::slides] + lane};
    const Lanes spread{samples[Choice::spreads] + lane};
    const Lanes pushes = (spread_bottom > spread) & (Lanes{pushing_eighths} > (wait & Lanes{7}));
    const Lanes left = (fall_left > Lanes{samples[Choice::left_falls] + lane}).and_not(pushes);
    const Lanes right = (fall_right > Lanes{samples[Choice::right_falls] + lane}).and_not(pushes);
    const Lanes down_right = (slide_right > slide).and_not(left | right | pushes);
    const Lanes down_left = (slide_left > slide).and_not(left | right | pushes);
    const Lanes moved = left | right | down_right | down_left;
    const Lanes rolling = (a & a.lookup(rolling_bits)) | (b & b.lookup(rolling_bits)) | (c & c.lookup(rolling_bits)) |
                          (d & d.lookup(rolling_bits));
    Swaps<Lanes> swaps{
        .left = left.and_not(right & (Lanes{waiting_chance} > wait)),
        .right = right.and_not(left & (wait > Lanes{63 - waiting_chance})),
        .down_right = down_right,
        .down_left = down_left,
        .top = (spread_top > spread).and_not(moved),
        .bottom = (spread_bottom > spread).and_not(moved),
        .may_change = fall_left | fall_right | slide_right | slide_left | spread_top | spread_bottom | rolling,
    };

    const Lanes stops = Lanes{stopping_chance} > Lanes{samples[Choice::stops] + lane};
    a = a.and_not(a.lookup(rolling_bits) & stops) | (a.lookup(rolling_bits) & down_right);
    b = b.and_not(b.lookup(rolling_bits) & stops) | (b.lookup(rolling_bits) & down_left);
    c = c.and_not(c.lookup(rolling_bits) & stops);
    d = d.and_not(d.lookup(rolling_bits) & stops);
    make_swaps(block, swaps);
    return swaps;
}

}  // namespace sandglyph::detail
