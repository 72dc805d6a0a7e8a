#pragma once

#include "base/random.hpp"
#include "base/voxels.hpp"

#include <array>
#include <utility>

namespace sandglyph::detail {

/// How one step of the block rules cuts the grid into blocks, and all of that step's random choices. Saved scenes
/// replay by these, so they must never change.
class BlockRandom {
public:
    static constexpr int run_length = 32;
    /// The random choices that a block makes. Each is decided by a sample from 0 to 63.
    enum Choice : std::size_t { left_falls, right_falls, waits, slides, spreads, stops, choice_count };
    /// For each Choice, its samples for a run of blocks.
    using Samples = std::array<const std::uint8_t*, choice_count>;

    // A box keeps each kind of slice for two steps, so that each meets both offsets.
    constexpr BlockRandom(std::uint64_t seed, std::uint64_t step, bool box)
        : offset{static_cast<int>(step % 2)},
          across{box && step / 2 % 2 != 0 ? Voxel{0, 0, 1} : Voxel{1, 0, 0}},
          moves_{Random{seed, Stream::block}.fork(step)},
          reactions_{Random{seed, Stream::reaction}.fork(step)} {}

    /// Blocks start this many cells before each even row, and before each even cell along `across`.
    int offset;
    /// The offset from a block's left cells to its right ones.
    Voxel across;

    /// The samples for one run of blocks. `run.x` counts runs along x; `run.y` and `run.z` are the coordinates of the
    /// blocks' first cells.
    [[nodiscard]] Samples samples(Voxel run) const {
        const std::uint32_t first = moves_.bits(run);
        const std::uint32_t second = hash32(first + 1);
        const auto from = [](std::uint32_t bits, unsigned part) { return &table[(bits >> (10 * part)) % table_size]; };
        return {from(first, 0), from(first, 1), from(first, 2), from(second, 0), from(second, 1), from(second, 2)};
    }

    /// All the randomness of a cell's reaction.
    [[nodiscard]] constexpr std::uint32_t reaction(Voxel cell) const { return reactions_.bits(cell); }
    /// Two samples of those bits, each below 2^20: the first picks the reaction, and the second picks between its
    /// results. The elements rules' chances are in 1024ths, so only the samples' top ten bits decide them.
    [[nodiscard]] static constexpr std::pair<std::uint32_t, std::uint32_t> samples_of(std::uint32_t bits) {
        const std::uint32_t fine = bits >> 22U;
        return {(bits % 1024) << 10U | fine, (bits & 0xffc00U) | fine};
    }

private:
    static constexpr std::size_t table_size = 1024;

    /// The table holds each sample equally often, shuffled, and then repeats its start. A run reads on from a random
    /// index.
    static constexpr auto table = [] {
        std::array<std::uint8_t, table_size + run_length> shuffled{};
        for (std::uint32_t i = 0; i < table_size; ++i) {
            shuffled[i] = static_cast<std::uint8_t>(i % 64);
            std::swap(shuffled[i], shuffled[hash32(i + 1) % (i + 1)]);
        }
        for (std::size_t i = 0; i < run_length; ++i) shuffled[table_size + i] = shuffled[i];
        return shuffled;
    }();

    Random moves_;
    Random reactions_;
};

}  // namespace sandglyph::detail
