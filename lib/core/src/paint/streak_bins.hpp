#pragma once

#include "base/vectorised.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace sandglyph::detail {

/// A grain in the air as it is painted: a row of square stamps. Its fields are numbers, so that loops vectorise.
struct Streak {
    static constexpr int fraction_bits = 6;
    static constexpr int longest = 6;  ///< in grains

    int x;  ///< of the first stamp, in pixels, with `fraction_bits` after the point
    int y;
    std::uint32_t motion;  ///< a signed byte each for the step across and down, in stamps; then the Weight
    std::uint32_t paint;   ///< red, green and blue; then the number of thin stamps, or 0 for one whole grain

    [[nodiscard]] int step_x() const { return static_cast<int>(motion << 24U) >> 24; }
    [[nodiscard]] int step_y() const { return static_cast<int>(motion << 16U) >> 24; }
    [[nodiscard]] std::uint32_t weight() const { return motion >> 16U; }
    [[nodiscard]] int thin_stamps() const { return static_cast<int>(paint >> 24U); }
};

/// A list of streaks for each band of a picture, all in one pool of blocks.
class StreakBins {
public:
    explicit StreakBins(std::size_t bands) : ends_(bands) {}

    /// Empties the lists, and makes room for this many streaks. Memory that stays unused is never touched.
    void reset(std::size_t streaks) {
        const std::size_t blocks = streaks / batch_size + ends_.size();
        blocks_.clear();
        if (blocks > blocks_.capacity()) blocks_.reserve(blocks + blocks / 2);
        for (std::size_t& end : ends_) end = open_block();
    }

    void add(std::size_t band, const Streak& streak) {
        const std::size_t end = ends_[band]++;
        Block& block = blocks_[end / batch_size];
        block.streaks[end % batch_size] = streak;
        prefetch(&block.streaks[std::min(end % batch_size + 12, batch_size - 1)]);
        if ((end + 1) % batch_size == 0) block.next = (ends_[band] = open_block()) / batch_size;
    }

    /// Calls `visit(streaks)` for up to a batch at a time, in the order in which they were added.
    template <typename Visit>
    void for_each_batch(std::size_t band, Visit&& visit) const {
        std::size_t block = band;
        for (; block != ends_[band] / batch_size; block = blocks_[block].next) {
            prefetch_all(std::span{blocks_[blocks_[block].next].streaks});
            visit(std::span<const Streak>{blocks_[block].streaks});
        }
        visit(std::span{blocks_[block].streaks}.first(ends_[band] % batch_size));
    }

private:
    struct alignas(64) Block {
        Block() {}  // NOLINT(modernize-use-equals-default): the default would zero the streaks

        std::array<Streak, batch_size> streaks;
        std::size_t next = 0;
    };

    std::size_t open_block() {
        blocks_.emplace_back();
        return (blocks_.size() - 1) * batch_size;
    }

    std::vector<Block> blocks_;      ///< each band's first block, and then the further ones
    std::vector<std::size_t> ends_;  ///< where in the pool each band's next streak goes
};

}  // namespace sandglyph::detail
