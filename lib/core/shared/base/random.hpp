#pragma once

#include <sandglyph/types.hpp>

#include <cstdint>

namespace sandglyph::detail {

/// Each use of randomness has its own stream, so that changing one leaves the others as they were.
/// Saved scenes replay by these numbers: add new ones at the end.
enum class Stream : std::uint32_t {
    slip,
    texture,
    ripple,
    release,
    bite,
    fall,
    wind,
    flight,
    gust,
    dune,
    dither,
    pour,
    shade,
    growth,
    block,
    reaction,
    emitter,
    fracture,
    dust,
    glint,
    sound,
    physics
};

[[nodiscard]] constexpr std::uint32_t hash32(std::uint32_t bits) {
    bits = (bits ^ (bits >> 16U)) * 0x7feb352dU;
    bits = (bits ^ (bits >> 15U)) * 0x846ca68bU;
    return bits ^ (bits >> 16U);
}

/// The top 24 bits as a number in [0, 1).
[[nodiscard]] constexpr float unit(std::uint32_t bits) {
    return static_cast<float>(static_cast<std::int32_t>(bits >> 8U)) * 0x1p-24F;
}

/// The top 24 bits as a number in [-1, 1).
[[nodiscard]] constexpr float signed_unit(std::uint32_t bits) {
    return 2 * unit(bits) - 1;
}

/// Random numbers as a pure function of a seed and an index or a position. The generator has no state, so the order of
/// the work cannot change a result.
class Random {
public:
    constexpr Random(std::uint64_t seed, Stream stream) : key_{hash32(static_cast<std::uint32_t>(stream) + 1)} {
        *this = fork(seed);
    }

    /// An unrelated generator for each value of `branch`.
    [[nodiscard]] constexpr Random fork(std::uint64_t branch) const {
        Random forked = *this;
        forked.key_ = bits(static_cast<std::uint32_t>(branch));
        forked.key_ = forked.bits(static_cast<std::uint32_t>(branch >> 32U));
        return forked;
    }

    [[nodiscard]] constexpr std::uint32_t bits(std::uint32_t index) const { return hash32(index * 0x9e3779b1U + key_); }

    [[nodiscard]] constexpr std::uint32_t bits(int x, int y) const {
        return bits((static_cast<std::uint32_t>(y) << 16U) + static_cast<std::uint32_t>(x));
    }

    [[nodiscard]] constexpr std::uint32_t bits(Voxel cell) const {
        return bits((static_cast<std::uint32_t>(cell.y) << 16U) + static_cast<std::uint32_t>(cell.x) +
                    static_cast<std::uint32_t>(cell.z) * 0x6a09e667U);
    }

private:
    std::uint32_t key_;
};

/// The random numbers for one event, one after another. C++ leaves the order of a sum's terms and of a call's
/// arguments open, so no two numbers may be drawn in one of those.
class RandomSequence {
public:
    explicit constexpr RandomSequence(std::uint32_t bits) : bits_{bits} {}

    /// A number from 0 up to, but not including, `end`, which must be at most 2^16.
    constexpr int below(int end) {
        bits_ = hash32(bits_ + 1);
        return static_cast<int>(((bits_ >> 16U) * static_cast<std::uint32_t>(end)) >> 16U);
    }
    constexpr int between(int min, int max) { return min + below(max - min + 1); }
    constexpr int spread(int max) { return between(-max, max); }
    constexpr bool one_in(int times) { return below(times) == 0; }
    constexpr int side() { return one_in(2) ? -1 : 1; }
    /// A random part of a value, from `min` to `max` per cent.
    constexpr int part_of(int value, int min, int max) { return value * between(min, max) / 100; }

private:
    std::uint32_t bits_;
};

}  // namespace sandglyph::detail
