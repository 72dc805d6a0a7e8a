#include "paint/sprites.hpp"

#include "base/limits.hpp"
#include "base/vectorised.hpp"
#include "paint/pixel_groups.hpp"

#include <array>

namespace sandglyph::detail {
namespace {

/// How much of a pixel a smeared disc covers. `away` leads from the disc's centre to the pixel's.
float disc_cover(Vector away, float radius, Vector smear) {
    const float along = (away.x * smear.x + away.y * smear.y) * (1 / (smear.x * smear.x + smear.y * smear.y + 1e-6F));
    const float nearest = std::min(std::max(along, -1.0F), 1.0F);
    return saturate(radius + 0.5F - length_of({away.x - nearest * smear.x, away.y - nearest * smear.y}));
}

/// The cover of each pixel of a speck's square, in 128ths.
using Stamp = std::array<std::uint8_t, std::size_t{Speck::side} * Speck::side>;
using Stamps = std::array<Stamp, std::size_t{6} * 3 * 5 * 4 * 4>;

const Stamps& stamps() {
    static const Stamps table = [] {
        Stamps made{};
        for (int size = 0; size < 6; ++size) {
            const float radius = Speck::least_radius + static_cast<float>(size) / 5;
            for_each_point({-2, 0, 3, 3}, [&](Point halves) {
                const Vector smear = mix(Vector{}, to_vector(halves), 0.5F);
                for_each_point({0, 0, 4, 4}, [&](Point quarter) {
                    const Vector centre{1.5F + static_cast<float>(quarter.x) / 4,
                                        1.5F + static_cast<float>(quarter.y) / 4};
                    auto* cover = made.at(Speck::stamp_for(centre, radius, smear)).data();
                    for_each_point({0, 0, Speck::side, Speck::side}, [&](Point pixel) {
                        const Vector away{static_cast<float>(pixel.x) + 0.5F - centre.x,
                                          static_cast<float>(pixel.y) + 0.5F - centre.y};
                        *cover++ = to_channel(128 * disc_cover(away, radius, smear));
                    });
                });
            });
        }
        return made;
    }();
    return table;
}

using SpeckRows = std::array<Colour*, Speck::side>;

// A pixel moves toward the colour by its cover times the opacity, which is in 32768ths and just short of the whole.
void stamp_speck(Portable /*tag*/, const SpeckRows& rows, const Stamp& stamp, std::uint32_t colour) {
    const auto ink = std::bit_cast<std::array<std::uint8_t, 4>>(colour | alpha_bits);
    for (std::size_t y = 0; y < rows.size(); ++y) {
        std::array<std::uint8_t, 16> bytes;
        std::memcpy(bytes.data(), rows[y], bytes.size());
        for (std::size_t i = 0; i < bytes.size(); ++i) {
            const int weight = stamp[4 * y + i / 4] * alpha_of(colour);
            bytes[i] = static_cast<std::uint8_t>(bytes[i] + (((ink[i % 4] - bytes[i]) * weight + 0x4000) >> 15));
        }
        std::memcpy(static_cast<void*>(rows[y]), bytes.data(), bytes.size());
    }
}

#if defined(SANDGLYPH_AVX2)
// NOLINTBEGIN(portability-simd-intrinsics)

/// Takes a row at a time, with 16 bits for each channel.
[[gnu::target("avx2")]] inline void stamp_speck(Avx2 /*tag*/, const SpeckRows& rows, const Stamp& stamp,
                                                std::uint32_t colour) {
    using Lanes = std::int16_t __attribute__((vector_size(32)));
    const __m256i ink = _mm256_cvtepu8_epi16(_mm_set1_epi32(static_cast<int>(colour | alpha_bits)));
    const __m256i opacity = _mm256_set1_epi16(static_cast<short>(alpha_of(colour)));
    const __m256i to_channels = _mm256_setr_epi8(0, -1, 0, -1, 0, -1, 0, -1, 1, -1, 1, -1, 1, -1, 1, -1,  //
                                                 2, -1, 2, -1, 2, -1, 2, -1, 3, -1, 3, -1, 3, -1, 3, -1);
    const auto blended = [&](std::size_t y) __attribute__((target("avx2"))) {
        int covers = 0;
        std::memcpy(&covers, &stamp[4 * y], sizeof covers);
        const __m256i weights =
            _mm256_mullo_epi16(_mm256_shuffle_epi8(_mm256_set1_epi32(covers), to_channels), opacity);
        const __m256i old = _mm256_cvtepu8_epi16(_mm_loadu_si128(reinterpret_cast<const __m128i*>(rows[y])));
        return __m256i(Lanes(old) + Lanes(_mm256_mulhrs_epi16(__m256i(Lanes(ink) - Lanes(old)), weights)));
    };
    for (std::size_t y = 0; y < rows.size(); y += 2) {
        const __m256i pair = _mm256_permute4x64_epi64(_mm256_packus_epi16(blended(y), blended(y + 1)), 0xd8);
        _mm_storeu_si128(reinterpret_cast<__m128i*>(rows[y]), _mm256_castsi256_si128(pair));
        _mm_storeu_si128(reinterpret_cast<__m128i*>(rows[y + 1]), _mm256_extracti128_si256(pair, 1));
    }
}

// NOLINTEND(portability-simd-intrinsics)
#endif

}  // namespace

Rect paint_dots(Array2D<Colour>& pixels, std::span<const Dot> dots) {
    Rect painted;
    vectorised([&painted, dots, first = pixels.values().data(), stride = pixels.bounds().width()] {
        Rect found{max_side, max_side, 0, 0};
        std::array<int, batch_size> offsets;
        for (std::size_t i = 0; i < dots.size(); ++i) {
            const Point dot{static_cast<int>(dots[i].position & 0xffffU), static_cast<int>(dots[i].position >> 16U)};
            found = {std::min(found.left, dot.x), std::min(found.top, dot.y), std::max(found.right, dot.x),
                     std::max(found.bottom, dot.y)};
            offsets[i] = dot.y * stride + dot.x;
        }
        painted = {found.left, found.top, found.right + 1, found.bottom + 1};
        for (std::size_t i = 0; i < dots.size(); ++i) {
            Colour* const pixel = first + offsets[i];
            store_bits(pixel, blend(bits_at(pixel), dots[i].colour | alpha_bits, opacity_of(dots[i].colour)));
        }
    });
    return painted;
}

Rect paint_specks(Array2D<Colour>& pixels, Rect band, std::span<const Speck> specks) {
    Rect corners{specks[0].left, specks[0].top, specks[0].left, specks[0].top};
    with_best_instructions([&corners, band, specks, table = stamps().data(), first = &pixels[{0, band.top}]](auto tag) {
        Rect found = corners;
        for (const Speck& speck : specks) {
            found = {std::min<int>(found.left, speck.left), std::min<int>(found.top, speck.top),
                     std::max<int>(found.right, speck.left), std::max<int>(found.bottom, speck.top)};
        }
        corners = found;
        const std::ptrdiff_t stride = band.width();
        std::array<Colour, Speck::side> outside;  // takes the rows that belong to another band
        for (const Speck& speck : specks) {
            const int top = speck.top - band.top;
            if (top >= 0 && top + Speck::side <= band.height()) [[likely]] {
                Colour* const corner = first + top * stride + speck.left;
                stamp_speck(tag, {corner, corner + stride, corner + 2 * stride, corner + 3 * stride},
                            table[speck.stamp], speck.colour);
                continue;
            }
            SpeckRows rows;
            for (int y = top; Colour * &row : rows) {
                row = y >= 0 && y < band.height() ? first + y * stride + speck.left : outside.data();
                ++y;
            }
            stamp_speck(tag, rows, table[speck.stamp], speck.colour);
        }
    });
    return overlap({corners.left, corners.top, corners.right + Speck::side, corners.bottom + Speck::side}, band);
}

Rect paint_blobs(Array2D<Colour>& pixels, Rect band, std::span<const Blob> blobs) {
    Rect painted;
    vectorised([&, band] {
        for (const Blob blob : blobs) {
            const Vector reach{blob.radius + std::abs(blob.smear_x), blob.radius + std::abs(blob.smear_y)};
            const Rect area = overlap({floor_to_int(blob.x - reach.x), floor_to_int(blob.y - reach.y),
                                       floor_to_int(blob.x + reach.x) + 1, floor_to_int(blob.y + reach.y) + 1},
                                      band);
            if (area.empty()) continue;
            painted = joined(painted, area);
            const float opacity = static_cast<float>(alpha_of(blob.colour)) / 255;
            const Vector darkening{0.2F * blob.shading / reach.x, 0.3F * blob.shading / reach.y};
            for (int y = area.top; y < area.bottom; ++y) {
                for_each_in_groups(pixels, y, area.left, area.right, [=](std::uint32_t pixel, int x) {
                    const Vector away{static_cast<float>(x) + 0.5F - blob.x, static_cast<float>(y) + 0.5F - blob.y};
                    const float cover =
                        x < area.right ? opacity * disc_cover(away, blob.radius, {blob.smear_x, blob.smear_y}) : 0;
                    const float shade = saturate(0.1F * blob.shading + darkening.x * away.x + darkening.y * away.y);
                    return blend(pixel, blend(blob.colour | alpha_bits, alpha_bits, weight_of(shade)),
                                 weight_of(cover));
                });
            }
        }
    });
    return painted;
}

Rect paint_squares(Array2D<Colour>& pixels, Rect band, std::span<const Blob> blobs, const Bevel& bevel) {
    Rect painted;
    for (const Blob& blob : blobs) {
        const Point corner{round_to_int(blob.x - blob.radius), round_to_int(blob.y - blob.radius)};
        const int side = round_positive(2 * blob.radius);
        const Rect square{corner.x, corner.y, corner.x + side, corner.y + side};
        const auto colour = std::bit_cast<Colour>(blob.colour | alpha_bits);
        const Colour edge = bevel.darkened(colour);
        painted = joined(painted, overlap(square, band));
        for_each_point(overlap(square, band), [&](Point pixel) {
            pixels[pixel] = blend(pixels[pixel], bevel.covers(square, pixel) ? edge : colour, opacity_of(blob.colour));
        });
    }
    return painted;
}

}  // namespace sandglyph::detail
