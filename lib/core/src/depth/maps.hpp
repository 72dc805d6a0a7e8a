#pragma once

#include "base/array_2d.hpp"
#include "base/blend.hpp"
#include "base/random.hpp"
#include "base/vec3.hpp"
#include "base/vectorised.hpp"

#include <array>

// Sampling and blurring, for the maps that three dimensions are painted from.
namespace sandglyph::detail {

template <typename Value>
using Batch = std::array<Value, batch_size>;

/// A batch of vectors, as one array for each axis, so that loops over it are vectorised.
struct Vec3Batch {
    [[nodiscard]] Vec3 operator[](std::size_t i) const { return {x[i], y[i], z[i]}; }
    void set(std::size_t i, Vec3 value) {
        x[i] = value.x;
        y[i] = value.y;
        z[i] = value.z;
    }

    Batch<float> x;
    Batch<float> y;
    Batch<float> z;
};

/// Keeps a number from 0 to `max`, which must not be negative. One that is not a number becomes either.
[[nodiscard]] constexpr float within(float value, float max) {
    return std::bit_cast<float>(
        std::min(std::max(std::bit_cast<std::int32_t>(value), 0), std::bit_cast<std::int32_t>(max)));
}

/// Where a position lies among the values of an array: the one above and left of it, and how far it is past that.
struct Tap {
    int offset;
    float across;
    float down;
};

/// A position outside the bounds takes the nearest within. The bounds must be at least two by two.
[[nodiscard]] inline Tap tap_at(Rect bounds, Vec2 position) {
    const float x = within(position.x - static_cast<float>(bounds.left), static_cast<float>(bounds.width()) - 1.01F);
    const float y = within(position.y - static_cast<float>(bounds.top), static_cast<float>(bounds.height()) - 1.01F);
    const auto column = static_cast<int>(x);
    const auto row = static_cast<int>(y);
    return {row * bounds.width() + column, x - static_cast<float>(column), y - static_cast<float>(row)};
}

template <std::size_t Count>
[[nodiscard]] std::array<float, Count> mix(const std::array<float, Count>& from, const std::array<float, Count>& to,
                                           float fraction) {
    std::array<float, Count> mixed;
    for (std::size_t i = 0; i < Count; ++i) mixed[i] = mix(from[i], to[i], fraction);
    return mixed;
}

[[nodiscard]] constexpr Colour mix(Colour from, Colour to, float fraction) {
    return blend(from, to, weight_of(fraction));
}

template <typename Value>
[[nodiscard]] Value bilinear(const Array2D<Value>& map, Tap tap) {
    const Value* const above = map.values().data() + tap.offset;
    const Value* const below = above + map.bounds().width();
    return mix(mix(above[0], above[1], tap.across), mix(below[0], below[1], tap.across), tap.down);
}

/// Eight channels fill a vector register, so they are all interpolated at the cost of one.
using Texel = std::array<float, 8>;
template <std::size_t Count>
using ChannelBatch = std::array<Batch<float>, Count>;
using TexelBatch = ChannelBatch<8>;

/// Interpolates a map at `position_of(i)`, for each index below `count`.
template <std::size_t Count, typename Position>
void sample(ChannelBatch<Count>& out, const Array2D<std::array<float, Count>>& map, std::size_t count,
            const Position& position_of) {
    Batch<int> offsets;
    Batch<float> across;
    Batch<float> down;
    const Rect bounds = map.bounds();
    for (std::size_t i = 0; i < count; ++i) {
        const Tap tap = tap_at(bounds, position_of(i));
        offsets[i] = tap.offset;
        across[i] = tap.across;
        down[i] = tap.down;
    }
    Batch<std::array<float, Count>> texels;
    for (std::size_t i = 0; i < count; ++i) texels[i] = bilinear(map, {offsets[i], across[i], down[i]});
    for (std::size_t i = 0; i < count; ++i) {
        for (std::size_t channel = 0; channel < out.size(); ++channel) out[channel][i] = texels[i][channel];
    }
}

/// Three smooth noises in [-1, 1], with features about one unit across, for little more than the cost of one.
[[nodiscard]] inline Vec3 noise3(Random random, Vec2 position) {
    const int left = floor_to_int(position.x);
    const int top = floor_to_int(position.y);
    const float across = smoothstep(position.x - static_cast<float>(left));
    // This is the hottest loop of a frame, so the hash has only one round for each corner.
    constexpr std::uint32_t per_column = 0x9e3779b1U;
    constexpr std::uint32_t per_row = 0x6a09e667U;
    const std::uint32_t first =
        static_cast<std::uint32_t>(left) * per_column + static_cast<std::uint32_t>(top) * per_row + random.bits(0);
    const auto at = [&](std::uint32_t corner) {
        const std::uint32_t mixed = (corner ^ corner >> 15U) * 0x846ca68bU;
        const auto bits = static_cast<std::int32_t>(mixed ^ mixed >> 16U);
        return Vec3{static_cast<float>(bits), static_cast<float>(bits << 10), static_cast<float>(bits << 20)};
    };
    const auto along_row = [&](std::uint32_t corner) { return mix(at(corner), at(corner + per_column), across); };
    return mix(along_row(first), along_row(first + per_row), smoothstep(position.y - static_cast<float>(top))) *
           0x1p-31F;
}

/// The same for `position_of(i)`, for each index below `count`. In a loop of its own, many can be under way at once.
template <typename Position>
void noise3(Vec3Batch& out, Random random, std::size_t count, const Position& position_of) {
    for (std::size_t i = 0; i < count; ++i) out.set(i, noise3(random, position_of(i)));
}

/// The grain of a sandy surface, at two scales.
struct GrainTexture {
    /// `places` are on the surface, and have as z how wide a pixel is there, with the lens's blur. All are in pt.
    GrainTexture(Random random, const Vec3Batch& places, std::size_t count) {
        // Turning the lattices hides them.
        fill(fine, random, places, count, {0.62F, -0.3F}, 3);
        fill(coarse, random, places, count, {0.19F, 0.08F}, 7);
    }

    Vec3Batch fine;
    Vec3Batch coarse;

private:
    /// Detail that is finer than a pixel would only flicker, so it fades out by `max_footprint`.
    static void fill(Vec3Batch& out, Random random, const Vec3Batch& places, std::size_t count, Vec2 turn,
                     float max_footprint) {
        int shows = 0;
        for (std::size_t i = 0; i < count; ++i) shows |= places.z[i] < max_footprint ? 1 : 0;
        if (shows == 0) {
            out = {};
            return;
        }
        noise3(out, random, count, [&](std::size_t i) { return rotated({places.x[i], places.y[i]}, turn); });
        for (std::size_t i = 0; i < count; ++i)
            out.set(i, out[i] * saturate(1.6F - 1.6F / max_footprint * places.z[i]));
    }
};

/// Calls `visit(offset)` in a vectorised loop for each value of an array, but for some rows at its top and its bottom.
template <typename Visit>
void for_each_value(Rect bounds, int rows_left_out, const Visit& visit) {
    vectorised([visit, first = rows_left_out * (bounds.width() + 1), count = static_cast<int>(area_of(bounds))] {
        for (int offset = first; offset < count - first; ++offset) visit(offset);
    });
}

/// Spreads each value over a radius, as a rounded bell. The map must have a margin of zeros as wide as that.
void blur(Array2D<float>& map, Array2D<float>& scratch, int radius);

/// Fills a run of pixels from a picture that is `scale` times as large as theirs, and at least two by two.
void resample(Batch<std::uint32_t>& out, Point first, int count, const Array2D<Colour>& picture, float scale);

}  // namespace sandglyph::detail
