#pragma once

#include "base/lanes.hpp"
#include "base/vectorised.hpp"
#include "world/cell.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <optional>

// Converts between 64 cells of a row and masks that have a bit for each cell, the lowest for the leftmost.
namespace sandglyph::detail {

template <typename Visit>
void for_each_bit(Mask bits, Visit&& visit) {
    for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

static_assert(std::endian::native == std::endian::little, "eight cells are read as one number");

/// The two lowest bits of each cell, which tell the classic materials apart, and its highest.
struct CellBits {
    Mask low = 0;
    Mask high = 0;
    Mask moved = 0;

    [[nodiscard]] Mask empty() const { return ~(low | high); }
    [[nodiscard]] Mask wall() const { return low & ~high; }
    [[nodiscard]] Mask sand() const { return high & ~low; }
    [[nodiscard]] Mask water() const { return high & low; }

    friend bool operator==(CellBits, CellBits) = default;
};

/// What the particles of 64 cells do.
struct Moves {
    Mask straight = 0;   ///< cells of the row below that are filled from above
    Mask rightward = 0;  ///< cells of the row below that are filled from the upper left
    Mask leftward = 0;   ///< cells of the row below that are filled from the upper right
    Mask cleared = 0;    ///< cells of the row that a particle leaves
    Mask flooded = 0;    ///< cells of the row that hold water afterwards
};

[[nodiscard]] constexpr std::uint8_t moved_byte(Material material) {
    Cell cell{material};
    cell.mark_moved();
    return std::bit_cast<std::uint8_t>(cell);
}

inline constexpr std::uint64_t one_in_each_byte = 0x0101010101010101U;

template <typename Set>
[[nodiscard]] SANDGLYPH_ALWAYS_INLINE CellBits bits_of(Set /*set*/, const Cell* cells) {
    CellBits bits;
    for (int first = 0; first < 64; first += ByteLanes<Set>::count) {
        const ByteLanes<Set> lanes{cells + first};
        bits = {bits.low | lanes.template bits<0>() << first, bits.high | lanes.template bits<1>() << first,
                bits.moved | lanes.bits() << first};
    }
    return bits;
}

template <typename Set>
SANDGLYPH_ALWAYS_INLINE void make_moves(Set /*set*/, Cell* row, Cell* below, const Moves& moves) {
    using Lanes = ByteLanes<Set>;
    const Lanes moved{moved_byte(Material::empty)};
    const Lanes water{moved_byte(Material::water)};
    for (int first = 0; first < 64; first += Lanes::count) {
        Lanes{below + first}
            .replaced(Lanes::from_mask(moves.straight, first), Lanes{row + first} | moved)
            .replaced(Lanes::from_mask(moves.rightward, first), Lanes{row + first - 1} | moved)
            .replaced(Lanes::from_mask(moves.leftward, first), Lanes{row + first + 1} | moved)
            .store(below + first);
    }
    for (int first = 0; first < 64; first += Lanes::count) {
        const Lanes staying = Lanes{row + first}.and_not(Lanes::from_mask(moves.cleared, first));
        (staying | (water & Lanes::from_mask(moves.flooded, first))).store(row + first);
    }
}

/// A short cut for free fall. If every particle of the middle 56 cells that has not moved has an empty cell below, it
/// drops them and returns their mask. It touches no cell of the next span, whose loads would otherwise wait for these
/// stores.
template <typename Set, int... Part>
SANDGLYPH_ALWAYS_INLINE std::optional<Mask> fall_freely(Set /*set*/, Cell* row, Cell* below,
                                                        std::integer_sequence<int, Part...> /*parts*/) {
    using Lanes = ByteLanes<Set>;
    const Lanes moved{moved_byte(Material::empty)};
    const Lanes particle{static_cast<int>(Material::sand)};
    // The last vector overlaps the one before, so all are loaded before any is stored.
    constexpr std::array firsts{4 + std::min(Part * Lanes::count, 56 - Lanes::count)...};
    const std::array cells{Lanes{row + firsts[Part]}...};
    const std::array under{Lanes{below + firsts[Part]}...};
    const std::array due{((cells[Part] & (moved | particle)) == particle)...};
    if (((under[Part] & due[Part]) | ...).nonzero_mask() != 0) return std::nullopt;
    const Mask fallen = ((due[Part].bits() << firsts[Part]) | ...);
    if (fallen == 0) return 0;
    ((under[Part] | ((cells[Part] | moved) & due[Part])).store(below + firsts[Part]), ...);
    (cells[Part].and_not(due[Part]).store(row + firsts[Part]), ...);
    return fallen;
}

template <typename Set>
SANDGLYPH_ALWAYS_INLINE std::optional<Mask> fall_freely(Set set, Cell* row, Cell* below) {
    return fall_freely(set, row, below, std::make_integer_sequence<int, 64 / ByteLanes<Set>::count>{});
}

}  // namespace sandglyph::detail
