#pragma once

#include "base/vectorised.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

namespace sandglyph::detail {

/// A list of items for each band of a picture, all in one pool of blocks.
template <typename Item>
class BandBins {
public:
    explicit BandBins(std::size_t bands) : ends_(bands) {}

    /// Empties the lists, and reserves memory for this many items, though more may come. What is unused is untouched.
    void reset(std::size_t items) {
        const std::size_t blocks = items / batch_size + ends_.size();
        blocks_.clear();
        if (blocks > blocks_.capacity()) blocks_.reserve(blocks + blocks / 2);
        for (std::size_t& end : ends_) end = open_block();
    }

    void add(std::size_t band, const Item& item) {
        const std::size_t end = ends_[band]++;
        Block& block = blocks_[end / batch_size];
        block.items[end % batch_size] = item;
        prefetch(&block.items[std::min(end % batch_size + 12, batch_size - 1)]);
        if ((end + 1) % batch_size != 0) return;
        // Opening a block may move the others.
        block.next = blocks_.size();
        ends_[band] = open_block();
    }

    /// Calls `visit(items)` for up to a batch at a time, in the order in which they were added.
    template <typename Visit>
    void for_each_batch(std::size_t band, Visit&& visit) const {
        std::size_t block = band;
        for (; block != ends_[band] / batch_size; block = blocks_[block].next) {
            prefetch_all(std::span{blocks_[blocks_[block].next].items});
            visit(std::span<const Item>{blocks_[block].items});
        }
        if (ends_[band] % batch_size != 0) visit(std::span{blocks_[block].items}.first(ends_[band] % batch_size));
    }

private:
    struct alignas(64) Block {
        Block() {}  // NOLINT(modernize-use-equals-default): the default would zero the items

        std::array<Item, batch_size> items;
        std::size_t next = 0;
    };

    std::size_t open_block() {
        blocks_.emplace_back();
        return (blocks_.size() - 1) * batch_size;
    }

    std::vector<Block> blocks_;      ///< each band's first block, and then the further ones
    std::vector<std::size_t> ends_;  ///< where in the pool each band's next item goes
};

}  // namespace sandglyph::detail
