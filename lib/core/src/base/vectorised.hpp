#pragma once

#include <cstddef>

namespace sandglyph::detail {

/// Has the processor start to fetch memory that will soon be written.
inline void prefetch([[maybe_unused]] const void* place) {
#if defined(__GNUC__)
    __builtin_prefetch(place, 1);
#endif
}

/// How many grains a vectorised loop takes at a time, so that its scratch arrays stay in the nearest cache.
inline constexpr std::size_t batch_size = 256;

#if defined(__x86_64__) && defined(__GNUC__) && !defined(SANDGLYPH_PORTABLE)

template <typename Work>
[[gnu::target("avx2"), gnu::flatten]] void with_avx2(const Work& work) {
    Work{work}();  // A copy, which no store to a pixel can be taken to change.
}

/// Runs plain loops, compiled a second time for AVX2 if this processor has it. The results are the same to the bit:
/// no operation is fused or reordered.
template <typename Work>
void vectorised(const Work& work) {
    __builtin_cpu_supports("avx2") ? with_avx2(work) : work();
}

#else

template <typename Work>
void vectorised(const Work& work) {
    work();
}

#endif

}  // namespace sandglyph::detail
