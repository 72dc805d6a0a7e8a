#pragma once

#include "base/random.hpp"
#include "world/cell.hpp"

#include <sandglyph/types.hpp>

#include <cstdint>

namespace sandglyph::detail {

/// Every random choice of one step, as a function of the seed, the step's number and the cell.
/// Saved scenes replay by these, so they must never change.
class StepRandom {
public:
    constexpr StepRandom(std::uint64_t seed, std::uint64_t step)
        : seed_{seed}, step_{step}, coins_{stream_of(Stream::slip)}, shades_{stream_of(Stream::shade)} {}

    /// Whether a particle that can go both ways goes left. One hash holds the coin flips of 32 cells of a row.
    [[nodiscard]] constexpr bool prefers_left(Point cell) const {
        return ((coins_.bits(cell.x / 32, cell.y) >> (cell.x % 32)) & 1U) != 0;
    }

    /// A mask of `prefers_left` for 64 cells from `first` on. The bits of cells left of the grid mean nothing.
    [[nodiscard]] constexpr std::uint64_t preferring_left(Point first) const {
        const int hash = first.x >> 5;
        const auto skipped = static_cast<unsigned>(first.x & 31);
        const auto coins = [&](int next) { return std::uint64_t{coins_.bits(hash + next, first.y)}; };
        return (coins(0) | coins(1) << 32U) >> skipped | coins(2) << 32U << (32 - skipped);
    }

    [[nodiscard]] constexpr bool pours(Voxel cell, int per_cent) const {
        return static_cast<int>(stream_of(Stream::pour).bits(cell) % 100) < per_cent;
    }

    [[nodiscard]] constexpr unsigned shade(Voxel cell) const { return shades_.bits(cell) % Cell::shades; }
    [[nodiscard]] constexpr std::uint32_t growth(Point cell) const {
        return stream_of(Stream::growth).bits(cell.x, cell.y);
    }
    [[nodiscard]] constexpr Random emitter(std::size_t number) const { return stream_of(Stream::emitter).fork(number); }

private:
    [[nodiscard]] constexpr Random stream_of(Stream stream) const { return Random{seed_, stream}.fork(step_); }

    std::uint64_t seed_;
    std::uint64_t step_;
    Random coins_;
    Random shades_;
};

}  // namespace sandglyph::detail
