#pragma once

#include "base/compiler.hpp"
#include "base/plain_vector.hpp"

#include <cstdint>
#include <string_view>

#if defined(__GNUC__) && (defined(__x86_64__) || defined(__i386__))
#define SANDGLYPH_SSE4
#include <immintrin.h>
#if defined(__x86_64__) && !defined(SANDGLYPH_NO_AVX2)
#define SANDGLYPH_AVX2
#endif
#elif defined(__GNUC__) && defined(__aarch64__)
#define SANDGLYPH_NEON
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#define SANDGLYPH_WASM_SIMD
#include <wasm_simd128.h>
#endif

// All that is written for a particular processor. Each instruction set names its vector types, whose operators the
// compiler supplies, and has the four operations that no operator spells:
//
// - `look_up` replaces each byte with the one of 16 that its low four bits pick, or with 0 if its top bit is set.
// - `top_bits` gathers the top bit of each byte.
// - `average` takes the mean of bytes from 0 to 255, and rounds up.
// - `scale` multiplies each word by a weight in 32768ths, and rounds to the nearest, with halves upward.
//
// `Narrow` is the set whose vectors are of 16 bytes, as a table is.
// Vectors are passed by reference, since code for AVX2 and code for any processor pass them by value in different ways.
// NOLINTBEGIN(portability-simd-intrinsics)
namespace sandglyph::detail {

/// For a processor with none of the others, and for MSVC, which has no vector types.
struct PlainLoops {
    static constexpr std::string_view name = "plain loops";
    using Bytes = PlainVector<std::int8_t, 16>;
    using Words = PlainVector<std::int16_t, 8>;
    using Pixels = PlainVector<std::int32_t, 4>;
    using Halves = std::array<std::uint64_t, 2>;
    using Narrow = PlainLoops;

    static void look_up(Bytes& bytes, const Bytes& table) {
        for (std::int8_t& byte : bytes) byte = byte < 0 ? std::int8_t{0} : table[static_cast<std::size_t>(byte & 15)];
    }
    // One multiplication gathers a bit from each of eight bytes.
    static std::uint32_t top_bits(const Bytes& bytes) {
        const auto halves = std::bit_cast<Halves>(bytes);
        const auto gathered = [](std::uint64_t eight) {
            return (eight & 0x8080808080808080U) * 0x02040810204081U >> 56U;
        };
        return static_cast<std::uint32_t>(gathered(halves[0]) | gathered(halves[1]) << 8U);
    }
    static void average(Bytes& bytes, const Bytes& other) {
        for (std::size_t i = 0; i < bytes.size(); ++i)
            bytes[i] = static_cast<std::int8_t>(((bytes[i] & 0xff) + (other[i] & 0xff) + 1) >> 1);
    }
    static void scale(Words& words, const Words& weights) {
        for (std::size_t i = 0; i < words.size(); ++i)
            words[i] = static_cast<std::int16_t>((words[i] * weights[i] + 0x4000) >> 15);
    }
};

#if defined(__GNUC__)
struct VectorsOf16Bytes {
    using Bytes = std::int8_t __attribute__((vector_size(16)));
    using Words = std::int16_t __attribute__((vector_size(16)));
    using Pixels = std::int32_t __attribute__((vector_size(16)));
    using Halves = std::uint64_t __attribute__((vector_size(16)));
};
#endif

#if defined(SANDGLYPH_SSE4)

struct Sse4 : VectorsOf16Bytes {
    static constexpr std::string_view name = "SSE4";
    using Narrow = Sse4;

    [[gnu::target("sse4.1")]] static void look_up(Bytes& bytes, const Bytes& table) {
        bytes = Bytes(_mm_shuffle_epi8(__m128i(table), __m128i(bytes)));
    }
    [[gnu::target("sse4.1")]] static std::uint32_t top_bits(const Bytes& bytes) {
        return static_cast<std::uint32_t>(_mm_movemask_epi8(__m128i(bytes)));
    }
    [[gnu::target("sse4.1")]] static void average(Bytes& bytes, const Bytes& other) {
        bytes = Bytes(_mm_avg_epu8(__m128i(bytes), __m128i(other)));
    }
    [[gnu::target("sse4.1")]] static void scale(Words& words, const Words& weights) {
        words = Words(_mm_mulhrs_epi16(__m128i(words), __m128i(weights)));
    }
};

struct Avx2 {
    static constexpr std::string_view name = "AVX2";
    using Bytes = std::int8_t __attribute__((vector_size(32)));
    using Words = std::int16_t __attribute__((vector_size(32)));
    using Pixels = std::int32_t __attribute__((vector_size(32)));
    using Narrow = Sse4;

    [[gnu::target("avx2")]] static void look_up(Bytes& bytes, const Sse4::Bytes& table) {
        bytes = Bytes(_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(__m128i(table)), __m256i(bytes)));
    }
    [[gnu::target("avx2")]] static std::uint32_t top_bits(const Bytes& bytes) {
        return static_cast<std::uint32_t>(_mm256_movemask_epi8(__m256i(bytes)));
    }
    [[gnu::target("avx2")]] static void average(Bytes& bytes, const Bytes& other) {
        bytes = Bytes(_mm256_avg_epu8(__m256i(bytes), __m256i(other)));
    }
    [[gnu::target("avx2")]] static void scale(Words& words, const Words& weights) {
        words = Words(_mm256_mulhrs_epi16(__m256i(words), __m256i(weights)));
    }
    // Only a vector that is wider than 16 bytes has halves.
    [[gnu::target("avx2")]] static void load_halves(Bytes& bytes, const void* low, const void* high) {
        bytes = Bytes(_mm256_loadu2_m128i(static_cast<const __m128i_u*>(high), static_cast<const __m128i_u*>(low)));
    }
    [[gnu::target("avx2")]] static void store_halves(void* low, void* high, const Bytes& bytes) {
        _mm256_storeu2_m128i(static_cast<__m128i_u*>(high), static_cast<__m128i_u*>(low), __m256i(bytes));
    }
};

#elif defined(SANDGLYPH_NEON)

struct Neon : VectorsOf16Bytes {
    static constexpr std::string_view name = "NEON";
    using Narrow = Neon;

    static void look_up(Bytes& bytes, const Bytes& table) {
        bytes = Bytes(vqtbl1q_u8(uint8x16_t(table), uint8x16_t(bytes) & 0x8f));
    }
    static std::uint32_t top_bits(const Bytes& bytes) {
        const uint8x16_t bits =
            uint8x16_t(bytes < 0) & uint8x16_t{1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
        return vaddvq_u16(uint16x8_t(vzip1q_u8(bits, vextq_u8(bits, bits, 8))));
    }
    static void average(Bytes& bytes, const Bytes& other) {
        bytes = Bytes(vrhaddq_u8(uint8x16_t(bytes), uint8x16_t(other)));
    }
    static void scale(Words& words, const Words& weights) {
        words = Words(vqrdmulhq_s16(int16x8_t(words), int16x8_t(weights)));
    }
};

#elif defined(SANDGLYPH_WASM_SIMD)

struct WasmSimd : VectorsOf16Bytes {
    static constexpr std::string_view name = "WebAssembly SIMD";
    using Narrow = WasmSimd;

    static void look_up(Bytes& bytes, const Bytes& table) {
        bytes = Bytes(wasm_i8x16_swizzle(v128_t(table), v128_t(bytes & ~0x70)));
    }
    static std::uint32_t top_bits(const Bytes& bytes) { return wasm_i8x16_bitmask(v128_t(bytes)); }
    static void average(Bytes& bytes, const Bytes& other) {
        bytes = Bytes(wasm_u8x16_avgr(v128_t(bytes), v128_t(other)));
    }
    static void scale(Words& words, const Words& weights) {
        words = Words(wasm_i16x8_q15mulr_sat(v128_t(words), v128_t(weights)));
    }
};

#endif
// NOLINTEND(portability-simd-intrinsics)

#if defined(SANDGLYPH_SSE4)

// Calling a copy tells the compiler that no store to a pixel can change the captures.
template <typename Work>
[[gnu::target("sse4.1,popcnt"), gnu::flatten]] void with_sse4(const Work& work) {
    Work{work}(Sse4{});
}

template <typename Work>
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] void with_avx2(const Work& work) {
    Work{work}(Avx2{});
}

// Hardly any x86 processor needs this copy, so it is made small.
template <typename Work>
[[gnu::cold, gnu::noinline, gnu::flatten]] void with_plain_loops(const Work& work) {
    work(PlainLoops{});
}

[[nodiscard]] inline bool has_sse4() {
    return __builtin_cpu_supports("sse4.1") && __builtin_cpu_supports("popcnt");
}

#endif

#if defined(SANDGLYPH_AVX2)
[[nodiscard]] inline bool has_avx2() {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
}
#endif

/// Calls `work(set)` with the best instruction set that this processor has, in code that is compiled for it.
template <typename Work>
void with_best_instructions(const Work& work) {
#if defined(SANDGLYPH_AVX2)
    if (has_avx2()) return with_avx2(work);
#endif
#if defined(SANDGLYPH_SSE4)
    has_sse4() ? with_sse4(work) : with_plain_loops(work);
#elif defined(SANDGLYPH_NEON)
    work(Neon{});
#elif defined(SANDGLYPH_WASM_SIMD)
    work(WasmSimd{});
#else
    work(PlainLoops{});
#endif
}

}  // namespace sandglyph::detail
