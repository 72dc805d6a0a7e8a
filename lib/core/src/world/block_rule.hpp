#pragma once

#include "base/compiler.hpp"
#include "world/block_random.hpp"
#include "world/cell_bits.hpp"
#include "world/materials.hpp"

// How the cells of a 2 x 2 block move under the elements rules, in a flat scene and in either kind of a box's slices.
// The rule has no branch, so the same code solves a vector of many blocks.
namespace sandglyph::detail {

/// A byte for each material. Looking up a cell that is held gives 0.
using MaterialLookup = ByteTable;

template <typename Property>
[[nodiscard]] constexpr MaterialLookup table_of(Property&& property) {
    MaterialLookup table{};
    for (std::size_t i = 0; i < materials.size(); ++i) table[i] = static_cast<std::uint8_t>(property(materials[i]));
    return table;
}

template <std::uint8_t Mobility::*Part>
inline constexpr MaterialLookup motion_table = table_of([](const MaterialRow& row) { return row.motion.*Part; });

struct SidewaysMoves {
    MaterialLookup slides;
    MaterialLookup spreads;
};

inline constexpr SidewaysMoves default_sideways_moves{motion_table<&Mobility::slides>,
                                                      motion_table<&Mobility::spreads>};
/// With physics, only pressure moves a liquid sideways.
inline constexpr SidewaysMoves sideways_moves_with_physics{
    table_of([](const MaterialRow& row) { return is_liquid(row.material) ? 0 : row.motion.slides; }),
    table_of([](const MaterialRow& row) { return is_liquid(row.material) ? 0 : row.motion.spreads; })};
inline constexpr MaterialLookup rolling_bits =
    table_of([](const MaterialRow& row) { return row.rolls() ? Cell::rolling_state << 4U : 0; });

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

/// The chance that `cell` swaps with `other`: 0 unless `cell` is heavier, and else the lesser of `move_chance` and the
/// chance that `other` yields.
template <typename Lanes>
SANDGLYPH_ALWAYS_INLINE Lanes chance_to_displace(const Lanes& move_chance, const Lanes& cell, const Lanes& other) {
    constexpr const MaterialLookup& weights = motion_table<&Mobility::weight>;
    return move_chance.minimum(other.lookup(motion_table<&Mobility::yields>)) &
           (cell.lookup(weights) > other.lookup(weights));
}

/// The chance that `cell` slides diagonally to `to`. A cell never slides if it could fall, or between two fixed cells
/// that meet at a corner.
template <typename Lanes>
SANDGLYPH_ALWAYS_INLINE Lanes chance_to_slide(const Lanes& cell, const Lanes& to, const Lanes& beside,
                                              const Lanes& below, const Lanes& chance_to_fall,
                                              const MaterialLookup& slides) {
    constexpr const MaterialLookup& weights = motion_table<&Mobility::weight>;
    const Lanes open = (beside.lookup(weights) | below.lookup(weights)) > Lanes{0};
    return (chance_to_displace(cell.lookup(slides), cell, to) & open).and_not(chance_to_fall > Lanes{0});
}

template <typename Lanes>
SANDGLYPH_ALWAYS_INLINE Lanes chance_to_spread(const Lanes& cell, const Lanes& to, const MaterialLookup& spreads) {
    const Lanes resting_grain = cell.lookup(rolling_bits).and_not(cell) > Lanes{0};
    return chance_to_displace(cell.lookup(spreads).and_not(resting_grain), cell, to);
}

template <typename Lanes>
SANDGLYPH_ALWAYS_INLINE void swap_where(const Lanes& where, Lanes& one, Lanes& other) {
    const Lanes difference = (one ^ other) & where;
    one = one ^ difference;
    other = other ^ difference;
}

/// Moves the cells of a block. Cells fall, sink or rise; if none does, they slide; if none does, they spread. A cell
/// that spreads is met by the next step's block on its far side, so it runs on until it is stopped, and liquids level
/// out with no direction stored. `lane` is the index of the first block in its run.
template <typename Lanes>
SANDGLYPH_ALWAYS_INLINE Swaps<Lanes> solve(Block<Lanes>& block, const BlockRandom::Samples& samples, int lane,
                                           const SidewaysMoves& sideways) {
    using Choice = BlockRandom::Choice;
    auto& [a, b, c, d] = block;
    const Lanes fall_left = chance_to_displace(a.lookup(motion_table<&Mobility::falls>), a, c);
    const Lanes fall_right = chance_to_displace(b.lookup(motion_table<&Mobility::falls>), b, d);
    const Lanes slide_right = chance_to_slide(a, d, b, c, fall_left, sideways.slides);
    const Lanes slide_left = chance_to_slide(b, c, a, d, fall_right, sideways.slides);
    const Lanes spread_top = chance_to_spread(a, b, sideways.spreads) | chance_to_spread(b, a, sideways.spreads);
    const Lanes spread_bottom = chance_to_spread(c, d, sideways.spreads) | chance_to_spread(d, c, sideways.spreads);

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
    swap_where(swaps.left, a, c);
    swap_where(swaps.right, b, d);
    swap_where(swaps.down_right, a, d);
    swap_where(swaps.down_left, b, c);
    swap_where(swaps.top, a, b);
    swap_where(swaps.bottom, c, d);
    return swaps;
}

}  // namespace sandglyph::detail
