#pragma once

#include "base/instruction_sets.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <type_traits>

namespace sandglyph::detail {

/// A bit for each of up to 64 lanes or cells, the lowest for the first.
using Mask = std::uint64_t;

using ByteTable = std::array<std::uint8_t, 16>;

/// A table with a byte for each bit of a Mask.
template <typename ByteOf>
[[nodiscard]] constexpr std::array<std::uint8_t, 64> bytes_of(ByteOf byte_of) {
    std::array<std::uint8_t, 64> bytes{};
    for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = static_cast<std::uint8_t>(byte_of(static_cast<int>(i)));
    return bytes;
}

/// A vector of as many bytes as an instruction set takes at once. A comparison sets all of a lane's bits or none, and
/// bytes that are compared for size must be below 128.
template <typename Set>
class ByteLanes {
public:
    using Bytes = typename Set::Bytes;
    using Words = typename Set::Words;
    static constexpr int count = sizeof(Bytes);

    SANDGLYPH_ALWAYS_INLINE explicit ByteLanes(int byte) : bytes_{Bytes{} + static_cast<std::int8_t>(byte)} {}
    SANDGLYPH_ALWAYS_INLINE explicit ByteLanes(const void* bytes) { std::memcpy(&bytes_, bytes, count); }
    // With a copy constructor of its own, the class is returned through memory, whatever a function is compiled for.
    // NOLINTNEXTLINE(modernize-use-equals-default)
    SANDGLYPH_ALWAYS_INLINE ByteLanes(const ByteLanes& other) : bytes_{other.bytes_} {}
    ByteLanes& operator=(const ByteLanes& other) = default;
    SANDGLYPH_ALWAYS_INLINE void store(void* bytes) const { std::memcpy(bytes, &bytes_, count); }

    /// Sets all the bits of each lane whose bit is set in a mask. The first lane has bit `first`, a multiple of 8.
    SANDGLYPH_ALWAYS_INLINE static ByteLanes from_mask(Mask mask, int first) {
        static constexpr auto byte_of_bit = bytes_of([](int bit) { return bit / 8; });
        static constexpr auto bit_in_byte = bytes_of([](int bit) { return 1 << (bit % 8); });
        const ByteLanes bits{bit_in_byte.data()};
        ByteLanes lanes{byte_of_bit.data() + first};
        Set::look_up(lanes.bytes_, std::bit_cast<Table>(typename Set::Narrow::Halves{mask, mask}));
        return (lanes & bits) == bits;
    }

    /// Repeats four bytes.
    SANDGLYPH_ALWAYS_INLINE static ByteLanes repeating(std::uint32_t four) {
        const auto all = typename Set::Pixels{} + static_cast<std::int32_t>(four);
        return ByteLanes{&all};
    }

    /// Loads 16 bytes from each of as many rows as fill the vector.
    template <typename Value>
    SANDGLYPH_ALWAYS_INLINE static ByteLanes load_rows(Value* const* rows) {
        if constexpr (count == 16) {
            return ByteLanes{rows[0]};
        } else {
            ByteLanes lanes;
            Set::load_halves(lanes.bytes_, rows[0], rows[1]);
            return lanes;
        }
    }
    template <typename Value>
    SANDGLYPH_ALWAYS_INLINE void store_rows(Value* const* rows) const {
        if constexpr (count == 16) {
            store(rows[0]);
        } else {
            Set::store_halves(rows[0], rows[1], bytes_);
        }
    }

    /// Loads the bytes at even indices into one vector, and those at odd indices into another.
    SANDGLYPH_ALWAYS_INLINE static std::array<ByteLanes, 2> load_pairs(const void* bytes) {
        const ByteLanes first{bytes};
        const ByteLanes second{static_cast<const std::byte*>(bytes) + count};
        return {shuffled<false, 0>(first, second, all_lanes), shuffled<false, 1>(first, second, all_lanes)};
    }
    SANDGLYPH_ALWAYS_INLINE static void store_pairs(void* bytes, const ByteLanes& even, const ByteLanes& odd) {
        shuffled<true, 0>(even, odd, all_lanes).store(bytes);
        shuffled<true, count / 2>(even, odd, all_lanes).store(static_cast<std::byte*>(bytes) + count);
    }

    SANDGLYPH_ALWAYS_INLINE ByteLanes operator&(const ByteLanes& other) const { return of(bytes_ & other.bytes_); }
    SANDGLYPH_ALWAYS_INLINE ByteLanes operator|(const ByteLanes& other) const { return of(bytes_ | other.bytes_); }
    SANDGLYPH_ALWAYS_INLINE ByteLanes operator^(const ByteLanes& other) const { return of(bytes_ ^ other.bytes_); }
    SANDGLYPH_ALWAYS_INLINE ByteLanes operator-(const ByteLanes& other) const { return of(bytes_ - other.bytes_); }
    SANDGLYPH_ALWAYS_INLINE ByteLanes operator>(const ByteLanes& other) const { return of(bytes_ > other.bytes_); }
    SANDGLYPH_ALWAYS_INLINE ByteLanes operator==(const ByteLanes& other) const { return of(bytes_ == other.bytes_); }
    [[nodiscard]] SANDGLYPH_ALWAYS_INLINE ByteLanes and_not(const ByteLanes& other) const {
        return of(bytes_ & ~other.bytes_);
    }
    /// Takes the lanes of `other` in which `where` is set.
    [[nodiscard]] SANDGLYPH_ALWAYS_INLINE ByteLanes replaced(const ByteLanes& where, const ByteLanes& other) const {
        if constexpr (std::is_class_v<Bytes>) {
            return and_not(where) | (other & where);
        } else {
            return of(where.bytes_ < 0 ? other.bytes_ : bytes_);
        }
    }
    [[nodiscard]] SANDGLYPH_ALWAYS_INLINE ByteLanes minimum(const ByteLanes& other) const {
        if constexpr (std::is_class_v<Bytes>) {
            return replaced(*this > other, other);
        } else {
            return of(bytes_ < other.bytes_ ? bytes_ : other.bytes_);
        }
    }
    /// The mean of bytes from 0 to 255, rounded up.
    [[nodiscard]] SANDGLYPH_ALWAYS_INLINE ByteLanes average(const ByteLanes& other) const {
        ByteLanes mean = *this;
        Set::average(mean.bytes_, other.bytes_);
        return mean;
    }
    /// The low four bits of each byte pick an entry. A byte whose top bit is set gives 0.
    [[nodiscard]] SANDGLYPH_ALWAYS_INLINE ByteLanes lookup(const ByteTable& table) const {
        ByteLanes found = *this;
        Table entries;
        std::memcpy(&entries, table.data(), sizeof entries);
        Set::look_up(found.bytes_, entries);
        return found;
    }

    // These three take the lanes in pairs, as words.
    [[nodiscard]] SANDGLYPH_ALWAYS_INLINE ByteLanes plus_words(const ByteLanes& other) const {
        const Words sum = as_words().words + other.as_words().words;
        return ByteLanes{&sum};
    }
    [[nodiscard]] SANDGLYPH_ALWAYS_INLINE ByteLanes words_times(int factor) const {
        const Words product = as_words().words * (Words{} + static_cast<std::int16_t>(factor));
        return ByteLanes{&product};
    }
    /// Moves both bytes of each word toward those of `other`, by its weight in 32768ths.
    [[nodiscard]] SANDGLYPH_ALWAYS_INLINE ByteLanes blended(const ByteLanes& other, const ByteLanes& weights) const {
        const Words from = as_words().words;
        const Words to = other.as_words().words;
        Words low = (to & 0xff) - (from & 0xff);
        Words high = ((to >> 8) & 0xff) - ((from >> 8) & 0xff);
        Set::scale(low, weights.as_words().words);
        Set::scale(high, weights.as_words().words);
        // Neither byte leaves its range, so nothing is carried from one to the other.
        const Words moved = from + low + (high << 8);
        return ByteLanes{&moved};
    }

    /// Gathers one bit of each byte. Bit 7 is the one that a comparison sets.
    template <int Bit = 7>
    [[nodiscard]] SANDGLYPH_ALWAYS_INLINE Mask bits() const {
        const Words words = as_words().words << (7 - Bit);
        return Set::top_bits(ByteLanes{&words}.bytes_);
    }
    [[nodiscard]] SANDGLYPH_ALWAYS_INLINE Mask nonzero_mask() const {
        return (*this == ByteLanes{0}).bits() ^ ((Mask{1} << count) - 1);
    }

private:
    using Table = typename Set::Narrow::Bytes;
    static constexpr std::make_integer_sequence<int, count> all_lanes{};

    struct WordLanes {
        SANDGLYPH_ALWAYS_INLINE explicit WordLanes(const Bytes& bytes) { std::memcpy(&words, &bytes, count); }
        WordLanes(const WordLanes&) = delete;

        Words words;
    };

    ByteLanes() = default;

    [[nodiscard]] SANDGLYPH_ALWAYS_INLINE WordLanes as_words() const { return WordLanes{bytes_}; }

    SANDGLYPH_ALWAYS_INLINE static ByteLanes of(const Bytes& bytes) {
        ByteLanes lanes;
        lanes.bytes_ = bytes;
        return lanes;
    }

    /// With `Zips`, takes from two vectors in turn. Otherwise takes every other byte of one and then of the other.
    template <bool Zips, int First, int... Lane>
    SANDGLYPH_ALWAYS_INLINE static ByteLanes shuffled(const ByteLanes& one, const ByteLanes& other,
                                                      std::integer_sequence<int, Lane...> /*lanes*/) {
        constexpr auto source = [](int lane) { return First + (Zips ? lane / 2 + lane % 2 * count : 2 * lane); };
        if constexpr (std::is_class_v<Bytes>) {
            return of({{(source(Lane) < count ? one : other).bytes_[source(Lane) % count]...}});
        } else {
#if defined(__clang__)
            return of(__builtin_shufflevector(one.bytes_, other.bytes_, source(Lane)...));
#elif defined(__GNUC__)
            return of(__builtin_shuffle(one.bytes_, other.bytes_, Bytes{source(Lane)...}));
#endif
        }
    }

    Bytes bytes_;
};

}  // namespace sandglyph::detail
