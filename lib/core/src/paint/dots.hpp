#pragma once

#include "base/blend.hpp"
#include "paint/streak_bins.hpp"

#include <array>

// Paints the streaks of grains of one or two pixels, with no branch that depends on a streak. Each gets the same
// number of dots. Those that it lacks, or that are outside the band, repeat one of the others: all are read before any
// is written, so a repeat changes nothing.
namespace sandglyph::detail {

/// For each dot of each streak of a batch, its pixel in the band. A streak that has none there has only -1.
template <std::size_t Dots>
using DotOffsets = std::array<std::array<int, batch_size>, Dots>;

template <int Grain, std::size_t Dots>
void locate_dots(DotOffsets<Dots>& offsets, std::span<const Streak> streaks, Rect band) {
    const auto columns = static_cast<unsigned>(band.width());
    const auto rows = static_cast<unsigned>(band.height());
    for (std::size_t i = 0; i < streaks.size(); ++i) {
        const Streak& streak = streaks[i];
        const int square = streak.thin_stamps() == 0 ? -1 : 0;
        const int count = streak.thin_stamps() + (square & Grain * Grain);
        const Point step{streak.step_x() & ~square, streak.step_y() & ~square};
        Point fine{streak.x, streak.y - (band.top << Streak::fraction_bits)};
        std::array<int, Dots> own;
        int any = -1;
        for (int dot = 0; dot < static_cast<int>(Dots); ++dot, fine = {fine.x + step.x, fine.y + step.y}) {
            const auto x = static_cast<unsigned>((fine.x >> Streak::fraction_bits) + (square & dot % Grain));
            const auto y = static_cast<unsigned>((fine.y >> Streak::fraction_bits) + (square & dot / 2 % Grain));
            const int missing = (dot < count ? 0 : -1) | (x < columns ? 0 : -1) | (y < rows ? 0 : -1);
            any = std::max(any, own[static_cast<std::size_t>(dot)] = static_cast<int>(y * columns + x) | missing);
        }
        for (std::size_t dot = 0; dot < Dots; ++dot)
            offsets[dot][i] = static_cast<int>(std::min(static_cast<unsigned>(own[dot]), static_cast<unsigned>(any)));
    }
}

template <std::size_t Dots>
void blend_dots(Portable /*tag*/, Colour* band, const DotOffsets<Dots>& offsets, std::size_t i, const Streak& streak) {
    std::array<std::uint32_t, Dots> old;
    for (std::size_t dot = 0; dot < Dots; ++dot) old[dot] = bits_at(band + offsets[dot][i]);
    for (std::uint32_t& pixel : old) pixel = blend(pixel, streak.paint | alpha_bits, streak.weight());
    for (std::size_t dot = 0; dot < Dots; ++dot) store_bits(band + offsets[dot][i], old[dot]);
}

#if defined(SANDGLYPH_AVX2)
// NOLINTBEGIN(portability-simd-intrinsics)

/// Blends two dots at a time, with 16 bits for each channel.
template <std::size_t Dots>
[[gnu::target("avx2")]] void blend_dots(Avx2 /*tag*/, Colour* band, const DotOffsets<Dots>& offsets, std::size_t i,
                                        const Streak& streak) {
    using Lanes = std::uint16_t __attribute__((vector_size(16)));
    const auto weight = static_cast<std::uint16_t>(streak.weight());
    const auto colour = Lanes(_mm_cvtepu8_epi16(_mm_set1_epi32(static_cast<int>(streak.paint | alpha_bits))));
    const Lanes added = colour * weight + 128;
    const Lanes kept = Lanes{} + 256 - weight;
    std::array<Colour*, Dots> pixels;
    for (std::size_t dot = 0; dot < Dots; ++dot) pixels[dot] = band + offsets[dot][i];
    std::array<Lanes, Dots / 2> pairs;
    for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
        const __m128i old = _mm_insert_epi32(_mm_cvtsi32_si128(static_cast<int>(bits_at(pixels[2 * pair]))),
                                             static_cast<int>(bits_at(pixels[2 * pair + 1])), 1);
        pairs[pair] = Lanes(_mm_cvtepu8_epi16(old)) * kept + added;
    }
    for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
        const __m128i high_bytes = _mm_shuffle_epi8(__m128i(pairs[pair]), _mm_set1_epi64x(0x0f0d0b0907050301));
        store_bits(pixels[2 * pair], static_cast<std::uint32_t>(_mm_cvtsi128_si32(high_bytes)));
        store_bits(pixels[2 * pair + 1], static_cast<std::uint32_t>(_mm_extract_epi32(high_bytes, 1)));
    }
}

// NOLINTEND(portability-simd-intrinsics)
#endif

/// `pixels` are those of `band`, which is as wide as the picture.
template <int Grain, typename Tag>
void paint_dots(Tag tag, Colour* pixels, Rect band, std::span<const Streak> streaks) {
    DotOffsets<std::size_t{Grain} * Streak::longest> offsets;
    locate_dots<Grain>(offsets, streaks, band);
    for (std::size_t i = 0; i < streaks.size(); ++i) {
        if (offsets[0][i] >= 0) blend_dots(tag, pixels, offsets, i, streaks[i]);
    }
}

}  // namespace sandglyph::detail
