#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace sandglyph::detail {

/// For each key, the index that a stable sort would give it, in linear time.
[[nodiscard]] inline std::vector<std::uint32_t> sorted_positions(std::span<const std::uint16_t> keys) {
    assert(!keys.empty());
    std::vector<std::uint32_t> next(std::size_t{std::ranges::max(keys)} + 1);
    for (const std::uint16_t key : keys) ++next[key];
    std::exclusive_scan(next.begin(), next.end(), next.begin(), std::uint32_t{0});
    std::vector<std::uint32_t> positions(keys.size());
    for (std::size_t i = 0; i < keys.size(); ++i) positions[i] = next[keys[i]]++;
    return positions;
}

}  // namespace sandglyph::detail
