#include "paint/sprites.hpp"

#include "base/lanes.hpp"
#include "base/limits.hpp"
#include "base/vectorised.hpp"
#include "paint/pixel_tiles.hpp"

#include <array>

namespace sandglyph::detail {
namespace {

/// How much of a pixel a disc covers, on average, as it moves from `-smear` to `smear`. So it gives the same light
/// however far it moves. `away` leads from the middle of its path to the pixel's centre.
float disc_cover(Vec2 away, float radius, Vec2 smear) {
    // A disc at rest is given a direction, and a path as long as the pixel.
    smear.x += 1e-4F;
    const float length = length_of(smear) + 1e-9F;
    const float reach = std::max(length, 0.5F);
    const Vec2 heading = smear * (1 / length);
    const float along = dot(away, heading);
    const float across = std::abs(away.x * heading.y - away.y * heading.x);
    const float half_chord = std::sqrt(std::max(radius * radius - across * across, 0.25F));
    const float passing = std::min(along + half_chord, reach) - std::max(along - half_chord, -reach);
    return saturate(radius + 0.5F - across) * saturate(passing * (0.5F / reach));
}

/// The cover of each pixel of a speck's square, in 128ths.
using Stamp = std::array<std::uint8_t, std::size_t{Speck::side} * Speck::side>;
using Stamps = std::array<Stamp, std::size_t{6} * 3 * 5 * 4 * 4>;

const Stamps& stamps() {
    static const Stamps table = [] {
        Stamps made{};
        Stamp* stamp = made.data();
        for (int size = 0; size < 6; ++size) {
            const float radius = Speck::min_radius + static_cast<float>(size) / 5;
            for_each_point({-2, 0, 3, 3}, [&](Point halves) {
                const Vec2 smear = to_vec2(halves) / 2;
                for_each_point({0, 0, 4, 4}, [&](Point quarter) {
                    const Vec2 centre = Vec2{1.5F, 1.5F} + to_vec2(quarter) / 4;
                    auto* cover = stamp++->data();
                    for_each_point({0, 0, Speck::side, Speck::side}, [&](Point pixel) {
                        const Vec2 away = centre_of(pixel) - centre;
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
// A row is 16 bytes. Its pixels are pairs of words, whose low bytes and high bytes are blended apart.
template <typename Set>
SANDGLYPH_ALWAYS_INLINE void stamp_speck(Set /*set*/, const SpeckRows& rows, const Stamp& stamp, std::uint32_t colour) {
    using Lanes = ByteLanes<Set>;
    // This gives both words of a pixel its cover.
    static constexpr auto cover_of_byte = bytes_of([](int byte) { return byte % 2 == 0 ? byte / 4 : 0x80; });
    const Lanes ink = Lanes::repeating(colour | alpha_bits);
    for (std::size_t y = 0; y < rows.size(); y += Lanes::count / 16) {
        const Lanes covers = Lanes{&cover_of_byte[16 * y]}.lookup(stamp);
        Lanes::load_rows(&rows[y]).blended(ink, covers.words_times(alpha_of(colour))).store_rows(&rows[y]);
    }
}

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
            prefetch(first + offsets[std::min(i + 16, dots.size() - 1)]);
            Colour* const pixel = first + offsets[i];
            store_bits(pixel, blend(bits_at(pixel), dots[i].colour | alpha_bits, opacity_of(dots[i].colour)));
        }
    });
    return painted;
}

Rect paint_specks(Array2D<Colour>& pixels, Rect band, std::span<const Speck> specks) {
    Rect corners{specks[0].left, specks[0].top, specks[0].left, specks[0].top};
    with_best_instructions([&corners, band, specks, table = stamps().data(), first = &pixels[{0, band.top}]](auto set) {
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
                stamp_speck(set, {corner, corner + stride, corner + 2 * stride, corner + 3 * stride},
                            table[speck.stamp], speck.colour);
                continue;
            }
            SpeckRows rows;
            for (int y = top; Colour * &row : rows) {
                row = y >= 0 && y < band.height() ? first + y * stride + speck.left : outside.data();
                ++y;
            }
            stamp_speck(set, rows, table[speck.stamp], speck.colour);
        }
    });
    return overlap({corners.left, corners.top, corners.right + Speck::side, corners.bottom + Speck::side}, band);
}

Rect paint_blobs(Array2D<Colour>& pixels, Rect band, std::span<const Blob> blobs) {
    Rect painted;
    vectorised([&, band] {
        for (const Blob blob : blobs) {
            const Vec2 reach{blob.radius + std::abs(blob.smear_x), blob.radius + std::abs(blob.smear_y)};
            const Rect area = overlap({floor_to_int(blob.x - reach.x), floor_to_int(blob.y - reach.y),
                                       floor_to_int(blob.x + reach.x) + 1, floor_to_int(blob.y + reach.y) + 1},
                                      band);
            if (area.empty()) continue;
            painted = joined(painted, area);
            const float opacity = static_cast<float>(alpha_of(blob.colour)) / 255;
            const Vec2 darkening{0.2F * blob.shading / reach.x, 0.3F * blob.shading / reach.y};
            const Vec2 corner = to_vec2(area.left, area.top);
            const auto columns = static_cast<float>(area.width());
            paint_in_tiles(pixels, area, [=](std::uint32_t pixel, Vec2 offset) {
                const Vec2 away{corner.x + offset.x + 0.5F - blob.x, corner.y + offset.y + 0.5F - blob.y};
                const float cover =
                    offset.x < columns ? opacity * disc_cover(away, blob.radius, {blob.smear_x, blob.smear_y}) : 0;
                const float shade = saturate(0.1F * blob.shading + darkening.x * away.x + darkening.y * away.y);
                return blend(pixel, blend(blob.colour | alpha_bits, alpha_bits, weight_of(shade)), weight_of(cover));
            });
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
