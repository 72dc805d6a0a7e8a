#pragma once

#include "base/vectorised.hpp"
#include "world/cell.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>

// Converts between 64 cells of a row and masks that have a bit for each cell, the lowest for the leftmost.
namespace sandglyph::detail {

using Mask = std::uint64_t;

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

/// Replaces those of 64 cells whose bit is set in `where`. `eight_from(first)` gives eight new cells at a time.
template <typename EightFrom>
void replace_where(Cell* cells, Mask where, EightFrom&& eight_from) {
    static constexpr auto expanded = [] {
        std::array<std::uint64_t, 256> table{};
        for (unsigned bits = 0; bits < table.size(); ++bits) {
            for (unsigned i = 0; i < 8; ++i) table[bits] |= std::uint64_t{(bits >> i) & 1U} * 0xffU << (8 * i);
        }
        return table;
    }();
    if (where == 0) return;
    for (unsigned first = 0; first < 64; first += 8) {
        std::uint64_t eight = load_eight(cells + first);
        eight ^= (eight ^ eight_from(first)) & expanded[(where >> first) & 0xffU];
        std::memcpy(static_cast<void*>(cells + first), &eight, sizeof eight);
    }
}

/// Reads 64 cells as masks. One multiplication gathers a bit from each of eight cells.
[[nodiscard]] inline CellBits bits_of(Portable /*tag*/, const Cell* cells) {
    const auto gathered = [](std::uint64_t eight) { return ((eight & one_in_each_byte) * 0x0102040810204080U) >> 56U; };
    CellBits bits;
    for (unsigned first = 0; first < 64; first += 8) {
        const std::uint64_t eight = load_eight(cells + first);
        bits = {bits.low | gathered(eight) << first, bits.high | gathered(eight >> 1U) << first,
                bits.moved | gathered(eight >> 7U) << first};
    }
    return bits;
}

inline void make_moves(Portable /*tag*/, Cell* row, Cell* below, const Moves& moves) {
    const auto drop = [&](Mask where, const Cell* from) {
        replace_where(below, where, [&](unsigned first) {
            return load_eight(from + first) | moved_byte(Material::empty) * one_in_each_byte;
        });
    };
    drop(moves.straight, row);
    drop(moves.rightward, row - 1);
    drop(moves.leftward, row + 1);
    replace_where(row, moves.cleared, [](unsigned /*first*/) { return std::uint64_t{0}; });
    replace_where(row, moves.flooded,
                  [](unsigned /*first*/) { return moved_byte(Material::water) * one_in_each_byte; });
}

/// Declines the short cut for free fall, which only wide instructions gain by.
inline std::optional<Mask> fall_freely(Portable /*tag*/, Cell* /*row*/, Cell* /*below*/) {
    return std::nullopt;
}

#if defined(SANDGLYPH_AVX2)
// NOLINTBEGIN(portability-simd-intrinsics)

[[nodiscard, gnu::target("avx2")]] inline __m256i load_32(const Cell* cells) {
    return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(cells));
}

[[gnu::target("avx2")]] inline void store_32(Cell* cells, __m256i bytes) {
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(cells), bytes);
}

/// The highest bit of each byte.
[[nodiscard, gnu::target("avx2")]] inline Mask top_bits_of(__m256i bytes) {
    return static_cast<std::uint32_t>(_mm256_movemask_epi8(bytes));
}

/// Expands each of a mask's lowest 32 bits to a byte of ones or of zeros.
[[nodiscard, gnu::target("avx2")]] inline __m256i expand_32(Mask mask) {
    const __m256i byte_of_bit = _mm256_setr_epi64x(0, one_in_each_byte, 2 * one_in_each_byte, 3 * one_in_each_byte);
    const __m256i bit = _mm256_set1_epi64x(static_cast<std::int64_t>(0x8040201008040201U));
    return _mm256_cmpeq_epi8(_mm256_shuffle_epi8(_mm256_set1_epi32(static_cast<int>(mask)), byte_of_bit) & bit, bit);
}

[[nodiscard, gnu::target("avx2")]] inline CellBits bits_of(Avx2 /*tag*/, const Cell* cells) {
    const __m256i left = load_32(cells);
    const __m256i right = load_32(cells + 32);
    return {top_bits_of(left << 7) | top_bits_of(right << 7) << 32U,
            top_bits_of(left << 6) | top_bits_of(right << 6) << 32U, top_bits_of(left) | top_bits_of(right) << 32U};
}

[[gnu::target("avx2")]] inline void make_moves(Avx2 /*tag*/, Cell* row, Cell* below, const Moves& moves) {
    const __m256i moved = _mm256_set1_epi8(static_cast<char>(moved_byte(Material::empty)));
    const __m256i water = _mm256_set1_epi8(static_cast<char>(moved_byte(Material::water)));
    for (const unsigned first : {0U, 32U}) {
        __m256i cells = load_32(below + first);
        cells = _mm256_blendv_epi8(cells, load_32(row + first) | moved, expand_32(moves.straight >> first));
        cells = _mm256_blendv_epi8(cells, load_32(row + first - 1) | moved, expand_32(moves.rightward >> first));
        cells = _mm256_blendv_epi8(cells, load_32(row + first + 1) | moved, expand_32(moves.leftward >> first));
        store_32(below + first, cells);
    }
    for (const unsigned first : {0U, 32U}) {
        store_32(row + first, (load_32(row + first) & ~expand_32(moves.cleared >> first)) |
                                  (water & expand_32(moves.flooded >> first)));
    }
}

/// A short cut for free fall. If every particle of the middle 56 cells that has not moved has an empty cell below, it
/// drops them and returns their mask. It touches no cell of the next span, whose loads would otherwise wait for these
/// stores.
[[gnu::target("avx2")]] inline std::optional<Mask> fall_freely(Avx2 /*tag*/, Cell* row, Cell* below) {
    constexpr unsigned first = 4;
    constexpr unsigned second = 28;
    const __m256i moved = _mm256_set1_epi8(static_cast<char>(moved_byte(Material::empty)));
    const __m256i particle = _mm256_set1_epi8(static_cast<char>(Material::sand));
    const __m256i left = load_32(row + first);
    const __m256i right = load_32(row + second);
    const __m256i left_below = load_32(below + first);
    const __m256i right_below = load_32(below + second);
    const __m256i left_due = _mm256_cmpeq_epi8(left & (moved | particle), particle);
    const __m256i right_due = _mm256_cmpeq_epi8(right & (moved | particle), particle);
    const __m256i in_the_way = (left_below & left_due) | (right_below & right_due);
    if (_mm256_testz_si256(in_the_way, in_the_way) == 0) return std::nullopt;
    const Mask due = top_bits_of(left_due) << first | top_bits_of(right_due) << second;
    if (due == 0) return 0;
    store_32(below + first, left_below | ((left | moved) & left_due));
    store_32(below + second, right_below | ((right | moved) & right_due));
    store_32(row + first, left & ~left_due);
    store_32(row + second, right & ~right_due);
    return due;
}

// NOLINTEND(portability-simd-intrinsics)
#endif

}  // namespace sandglyph::detail
