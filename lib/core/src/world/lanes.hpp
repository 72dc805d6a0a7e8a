#pragma once

#include "world/cell_bits.hpp"

#include <algorithm>
#include <array>
#include <bit>

// Vectors of bytes, with a lane for one block or for each of 32, and the few operations that the block rule needs. A
// comparison sets all of a lane's bits or none. Numbers that are compared must be below 128.
namespace sandglyph::detail {

/// A byte for each material. Looking up a cell that is held gives 0.
using MaterialTable = std::array<std::uint8_t, 16>;

class ScalarLane {
public:
    static constexpr int count = 1;

    explicit ScalarLane(int byte) : byte_{static_cast<std::uint8_t>(byte)} {}
    explicit ScalarLane(const void* bytes) : byte_{*static_cast<const std::uint8_t*>(bytes)} {}
    void store(Cell* cells) const { *cells = std::bit_cast<Cell>(byte_); }

    /// Loads the cells at even indices into one vector, and those at odd indices into another.
    static std::array<ScalarLane, 2> load_pairs(const Cell* cells) {
        return {ScalarLane{cells}, ScalarLane{cells + 1}};
    }
    static void store_pairs(Cell* cells, ScalarLane even, ScalarLane odd) {
        even.store(cells);
        odd.store(cells + 1);
    }

    ScalarLane operator&(ScalarLane other) const { return ScalarLane{byte_ & other.byte_}; }
    ScalarLane operator|(ScalarLane other) const { return ScalarLane{byte_ | other.byte_}; }
    ScalarLane operator^(ScalarLane other) const { return ScalarLane{byte_ ^ other.byte_}; }
    ScalarLane operator>(ScalarLane other) const { return ScalarLane{byte_ > other.byte_ ? 0xff : 0}; }
    [[nodiscard]] ScalarLane and_not(ScalarLane other) const { return ScalarLane{byte_ & ~other.byte_}; }
    [[nodiscard]] ScalarLane minimum(ScalarLane other) const { return ScalarLane{std::min(byte_, other.byte_)}; }
    [[nodiscard]] ScalarLane lookup(const MaterialTable& table) const {
        return ScalarLane{byte_ < 128 ? table[byte_ % 16] : 0};
    }
    /// A bit for each lane that is not 0.
    [[nodiscard]] Mask nonzero_mask() const { return byte_ != 0 ? 1 : 0; }

private:
    std::uint8_t byte_;
};

template <typename Tag>
struct WidestLanes {
    using Type = ScalarLane;
};

#if defined(SANDGLYPH_AVX2)
// NOLINTBEGIN(portability-simd-intrinsics)

/// The class has a copy constructor of its own so that any call that is not inlined passes it through memory. Code for
/// AVX2 and code for any processor agree on that convention.
class Avx2Lanes {
public:
    static constexpr int count = 32;

    [[gnu::target("avx2")]] explicit Avx2Lanes(int byte) : bytes_{_mm256_set1_epi8(static_cast<char>(byte))} {}
    [[gnu::target("avx2")]] explicit Avx2Lanes(const void* bytes) : bytes_{load_32(static_cast<const Cell*>(bytes))} {}
    // NOLINTNEXTLINE(modernize-use-equals-default)
    [[gnu::target("avx2")]] Avx2Lanes(const Avx2Lanes& other) : bytes_{other.bytes_} {}
    Avx2Lanes& operator=(const Avx2Lanes& other) = default;
    [[gnu::target("avx2")]] void store(Cell* cells) const { store_32(cells, bytes_); }

    [[gnu::target("avx2")]] static std::array<Avx2Lanes, 2> load_pairs(const Cell* cells) {
        const __m256i first = load_32(cells);
        const __m256i second = load_32(cells + count);
        const __m256i low = _mm256_set1_epi16(0xff);
        const __m256i even = _mm256_packus_epi16(first & low, second & low);
        const __m256i odd = _mm256_packus_epi16(_mm256_srli_epi16(first, 8), _mm256_srli_epi16(second, 8));
        return {Avx2Lanes{_mm256_permute4x64_epi64(even, middle_swapped)},
                Avx2Lanes{_mm256_permute4x64_epi64(odd, middle_swapped)}};
    }
    [[gnu::target("avx2")]] static void store_pairs(Cell* cells, const Avx2Lanes& even, const Avx2Lanes& odd) {
        const __m256i left = _mm256_permute4x64_epi64(even.bytes_, middle_swapped);
        const __m256i right = _mm256_permute4x64_epi64(odd.bytes_, middle_swapped);
        store_32(cells, _mm256_unpacklo_epi8(left, right));
        store_32(cells + count, _mm256_unpackhi_epi8(left, right));
    }

    [[gnu::target("avx2")]] Avx2Lanes operator&(const Avx2Lanes& other) const {
        return Avx2Lanes{bytes_ & other.bytes_};
    }
    [[gnu::target("avx2")]] Avx2Lanes operator|(const Avx2Lanes& other) const {
        return Avx2Lanes{bytes_ | other.bytes_};
    }
    [[gnu::target("avx2")]] Avx2Lanes operator^(const Avx2Lanes& other) const {
        return Avx2Lanes{bytes_ ^ other.bytes_};
    }
    [[gnu::target("avx2")]] Avx2Lanes operator>(const Avx2Lanes& other) const {
        return Avx2Lanes{_mm256_cmpgt_epi8(bytes_, other.bytes_)};
    }
    [[nodiscard, gnu::target("avx2")]] Avx2Lanes and_not(const Avx2Lanes& other) const {
        return Avx2Lanes{_mm256_andnot_si256(other.bytes_, bytes_)};
    }
    [[nodiscard, gnu::target("avx2")]] Avx2Lanes minimum(const Avx2Lanes& other) const {
        using Bytes = std::uint8_t __attribute__((vector_size(32)));
        return Avx2Lanes{__m256i(Bytes(bytes_) < Bytes(other.bytes_) ? Bytes(bytes_) : Bytes(other.bytes_))};
    }
    [[nodiscard, gnu::target("avx2")]] Avx2Lanes lookup(const MaterialTable& table) const {
        const __m128i half = _mm_loadu_si128(reinterpret_cast<const __m128i*>(table.data()));
        return Avx2Lanes{_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(half), bytes_)};
    }
    [[nodiscard, gnu::target("avx2")]] Mask nonzero_mask() const {
        return top_bits_of(_mm256_cmpeq_epi8(bytes_, _mm256_setzero_si256())) ^ 0xffffffffU;
    }

private:
    /// This permutation swaps the middle quarters, because packing works on each half of a register by itself.
    static constexpr int middle_swapped = 0xd8;

    [[gnu::target("avx2")]] explicit Avx2Lanes(const __m256i& bytes) : bytes_{bytes} {}

    __m256i bytes_;
};

template <>
struct WidestLanes<Avx2> {
    using Type = Avx2Lanes;
};

// NOLINTEND(portability-simd-intrinsics)
#endif

}  // namespace sandglyph::detail
