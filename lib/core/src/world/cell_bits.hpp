#pragma once

#include "world/cell.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

// Between 64 cells of a row and masks with a bit for each, the lowest for the leftmost.
namespace sandglyph::detail {

using Mask = std::uint64_t;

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

inline constexpr std::uint64_t each_of_eight = 0x0101010101010101U;

[[nodiscard]] inline std::uint64_t load_eight(const Cell* cells) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, cells, sizeof eight);
    return eight;
}

inline void store_eight(Cell* cells, std::uint64_t eight) {
    std::memcpy(static_cast<void*>(cells), &eight, sizeof eight);
}

/// For any processor: one multiplication gathers a bit from each of eight cells.
[[nodiscard]] inline CellBits portable_bits_of(const Cell* cells) {
    const auto gathered = [](std::uint64_t eight) { return ((eight & each_of_eight) * 0x0102040810204080U) >> 56U; };
    CellBits bits;
    for (unsigned first = 0; first < 64; first += 8) {
        const std::uint64_t eight = load_eight(cells + first);
        bits = {bits.low | gathered(eight) << first, bits.high | gathered(eight >> 1U) << first,
                bits.moved | gathered(eight >> 7U) << first};
    }
    return bits;
}

[[nodiscard]] inline CellBits bits_of(const Cell* cells) {
#if defined(__SSE2__)  // which every x86-64 processor has
    const auto tops = [](__m128i sixteen) {
        return static_cast<Mask>(static_cast<unsigned>(_mm_movemask_epi8(sixteen)));
    };
    CellBits bits;
    for (unsigned first = 0; first < 64; first += 16) {
        const __m128i sixteen = _mm_loadu_si128(reinterpret_cast<const __m128i*>(cells + first));
        bits = {bits.low | tops(_mm_slli_epi64(sixteen, 7)) << first,
                bits.high | tops(_mm_slli_epi64(sixteen, 6)) << first, bits.moved | tops(sixteen) << first};
    }
    return bits;
#else
    return portable_bits_of(cells);
#endif
}

/// All the bits of each of eight cells whose bit in a mask is set, from cell `first` on.
[[nodiscard]] inline std::uint64_t spread_eight(Mask mask, unsigned first) {
    static constexpr auto table = [] {
        std::array<std::uint64_t, 256> spread{};
        for (unsigned bits = 0; bits < spread.size(); ++bits) {
            for (unsigned i = 0; i < 8; ++i) spread[bits] |= std::uint64_t{(bits >> i) & 1U} * 0xffU << (8 * i);
        }
        return spread;
    }();
    return table[(mask >> first) & 0xffU];
}

}  // namespace sandglyph::detail
