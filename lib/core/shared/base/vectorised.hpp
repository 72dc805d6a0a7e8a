#pragma once

#include "base/instruction_sets.hpp"

#include <sandglyph/types.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

namespace sandglyph::detail {

/// Asks the processor to start fetching memory that will soon be used.
inline void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__)
    __builtin_prefetch(address, 1);
#endif
}

template <typename Value, std::size_t Count>
void prefetch_all(std::span<Value, Count> values) {
    constexpr std::size_t cache_line = 64;
    for (std::size_t i = 0; i < values.size(); i += cache_line / sizeof(Value)) prefetch(&values[i]);
}

/// Reads eight bytes, at any alignment, as one number.
[[nodiscard]] inline std::uint64_t load_eight(const void* bytes) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, bytes, sizeof eight);
    return eight;
}

/// How many grains a vectorised loop takes at a time, so that its scratch arrays stay in the nearest cache.
inline constexpr std::size_t batch_size = 256;

/// Calls `visit(first, count)` for runs of up to a batch of points, row by row from the top.
template <typename Visit>
void for_each_batch_of(Rect area, Visit&& visit) {
    constexpr int longest = batch_size;
    for (int y = area.top; y < area.bottom; ++y) {
        for (int x = area.left; x < area.right; x += longest) visit(Point{x, y}, std::min(longest, area.right - x));
    }
}

/// Runs plain loops, which the compiler vectorises. On x86-64 they are compiled a second time for AVX2. The results are
/// the same to the bit: no operation is fused or reordered.
template <typename Work>
void vectorised(const Work& work) {
#if defined(SANDGLYPH_AVX2)
    if (has_avx2()) return with_avx2([work](Avx2 /*set*/) { work(); });
#endif
    Work{work}();
}

}  // namespace sandglyph::detail
