#pragma once

#include "base/maths.hpp"

#include <sandglyph/types.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>

namespace sandglyph::detail {

/// A share in 256ths, from 0 to 256.
using Weight = std::uint32_t;
inline constexpr Weight full_weight = 256;

[[nodiscard]] constexpr Weight weight_of(float share) {
    return static_cast<Weight>(static_cast<int>(share * full_weight));
}

[[nodiscard]] constexpr Weight opacity_of(Colour colour) {
    return colour.a + (colour.a >> 7U);
}

[[nodiscard]] constexpr Colour opaque(Colour colour) {
    return {colour.r, colour.g, colour.b, 255};
}

[[nodiscard]] constexpr Colour straightened(Colour premultiplied) {
    const int alpha = premultiplied.a;
    if (alpha == 0 || alpha == 255) return premultiplied;
    const auto divided = [&](int channel) {
        return static_cast<std::uint8_t>(std::min(255, (channel * 255 + alpha / 2) / alpha));
    };
    return {divided(premultiplied.r), divided(premultiplied.g), divided(premultiplied.b), premultiplied.a};
}

/// Blends all four channels, two to a multiplication. With an opaque `to`, this lays it over a premultiplied `from`.
[[nodiscard]] constexpr Colour blend(Colour from, Colour to, Weight weight) {
    constexpr std::uint32_t lanes = 0x00ff00ffU;
    constexpr std::uint32_t half = 0x00800080U;
    const auto a = std::bit_cast<std::uint32_t>(from);
    const auto b = std::bit_cast<std::uint32_t>(to);
    const std::uint32_t even = (a & lanes) * (full_weight - weight) + (b & lanes) * weight + half;
    const std::uint32_t odd = ((a >> 8U) & lanes) * (full_weight - weight) + ((b >> 8U) & lanes) * weight + half;
    return std::bit_cast<Colour>(((even >> 8U) & lanes) | (odd & ~lanes));
}

[[nodiscard]] constexpr std::uint8_t to_channel(float value) {
    return static_cast<std::uint8_t>(std::clamp(round_positive(value), 0, 255));
}

}  // namespace sandglyph::detail
