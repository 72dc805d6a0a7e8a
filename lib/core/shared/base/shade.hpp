#pragma once

#include "base/blend.hpp"

namespace sandglyph::detail {

/// The factors by which a level of light multiplies each channel. A level of 1 changes nothing. Shade takes on a tint,
/// as light that has bounced between grains does; an even loss would look like grey mud.
[[nodiscard]] constexpr auto light_gains(float level, Colour tint) {
    struct Gains {
        float r, g, b;
    };
    const float lost = std::max(0.0F, 1 - level);
    const auto gain = [&](int channel) { return level * mix(1, static_cast<float>(channel) / 255, lost); };
    return Gains{gain(tint.r), gain(tint.g), gain(tint.b)};
}

/// Takes green out of a strong yellow that is to be shaded by this much, which would else turn olive.
[[nodiscard]] constexpr std::uint32_t warmed(std::uint32_t colour, float shade) {
    const auto channel = [&](unsigned shift) { return static_cast<int>(colour >> shift & 0xffU); };
    // Neither a green, which has little red, nor a pale colour, which has much blue, counts as yellow.
    const int yellow = std::max(0, std::min(channel(8), 3 * channel(0) - 2 * channel(8)) - channel(16) - 64);
    const auto taken = static_cast<std::uint32_t>(yellow * std::max(0, static_cast<int>(180 * shade)));
    return colour - (taken & 0xff00U);
}

[[nodiscard]] constexpr Colour shaded(Colour colour, float level, Colour tint) {
    const auto gains = light_gains(level, tint);
    colour = std::bit_cast<Colour>(warmed(bits_of(colour), 1 - level));
    return {to_channel(static_cast<float>(colour.r) * gains.r), to_channel(static_cast<float>(colour.g) * gains.g),
            to_channel(static_cast<float>(colour.b) * gains.b), colour.a};
}

/// What any colour nears in the deepest shade. Blending toward it is a quicker way to shade than `shaded` is.
[[nodiscard]] constexpr Colour deepest_shade(Colour tint) {
    const auto deepened = [](int channel) {
        return static_cast<std::uint8_t>(channel * channel * channel / (255 * 255 * 4));
    };
    return {deepened(tint.r), deepened(tint.g), deepened(tint.b)};
}

/// `shaded` for vectorised loops. No channel rises above `ceiling`, which for a premultiplied colour is its alpha.
[[nodiscard]] constexpr std::uint32_t shaded(std::uint32_t colour, float level, Colour tint, int ceiling = 255) {
    const auto gains = light_gains(level, tint);
    colour = warmed(colour, 1 - level);
    const auto channel = [&](unsigned shift, float gain) {
        const int lit = round_positive(static_cast<float>(static_cast<int>(colour >> shift & 0xffU)) * gain);
        return static_cast<std::uint32_t>(std::min(lit, ceiling)) << shift;
    };
    return channel(0, gains.r) | channel(8, gains.g) | channel(16, gains.b) | (colour & alpha_bits);
}

/// Adds grey to a colour that is too dark to show any shading, until its brightest channel reaches `level`.
[[nodiscard]] constexpr std::uint32_t lifted(std::uint32_t colour, int level) {
    const std::uint32_t brightest = std::max(std::max(colour & 0xffU, colour >> 8U & 0xffU), colour >> 16U & 0xffU);
    return colour + static_cast<std::uint32_t>(std::max(0, level - static_cast<int>(brightest))) * 0x010101U;
}

}  // namespace sandglyph::detail
