#pragma once

#include "base/maths.hpp"

#include <sandglyph/types.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>

namespace sandglyph::detail {

/// A fraction in 256ths, from 0 to 256.
using Weight = std::uint32_t;
inline constexpr Weight full_weight = 256;

[[nodiscard]] constexpr Weight weight_of(float fraction) {
    return static_cast<Weight>(static_cast<int>(fraction * full_weight));
}

/// Packs a colour into one number, because compilers vectorise that better than four bytes.
[[nodiscard]] constexpr std::uint32_t bits_of(Colour colour) {
    return std::bit_cast<std::uint32_t>(colour);
}

[[nodiscard]] inline std::uint32_t bits_at(const Colour* colour) {
    std::uint32_t bits = 0;
    std::memcpy(&bits, colour, sizeof bits);
    return bits;
}

inline void store_bits(Colour* colour, std::uint32_t bits) {
    std::memcpy(static_cast<void*>(colour), &bits, sizeof bits);
}

inline constexpr std::uint32_t alpha_bits = bits_of(Colour{0, 0, 0, 255});

[[nodiscard]] constexpr int alpha_of(std::uint32_t colour) {
    return static_cast<int>((colour & alpha_bits) >> std::countr_zero(alpha_bits));
}

[[nodiscard]] constexpr std::uint32_t with_alpha(std::uint32_t colour, int alpha) {
    return (colour & ~alpha_bits) | static_cast<std::uint32_t>(alpha) << std::countr_zero(alpha_bits);
}

[[nodiscard]] constexpr Weight opacity_of(std::uint32_t colour) {
    const auto alpha = static_cast<Weight>(alpha_of(colour));
    return alpha + (alpha >> 7U);
}

[[nodiscard]] constexpr Weight opacity_of(Colour colour) {
    return opacity_of(bits_of(colour));
}

[[nodiscard]] constexpr Colour opaque(Colour colour) {
    return {colour.r, colour.g, colour.b, 255};
}

/// Converts a premultiplied colour to straight alpha, to the nearest level. One with no alpha stays as it is.
[[nodiscard]] constexpr std::uint32_t straightened(std::uint32_t premultiplied) {
    // Floats can be divided in vectors. The added half keeps a rounding error from passing a whole number.
    const int alpha = alpha_of(premultiplied) == 0 ? 255 : alpha_of(premultiplied);
    const float inverse = 1 / static_cast<float>(alpha);
    const auto divided = [&](unsigned shift) {
        const int scaled = static_cast<int>(premultiplied >> shift & 0xffU) * 255 + alpha / 2;
        const auto level = static_cast<int>((static_cast<float>(scaled) + 0.5F) * inverse);
        return static_cast<std::uint32_t>(std::min(level, 255)) << shift;
    };
    return divided(0) | divided(8) | divided(16) | (premultiplied & alpha_bits);
}

[[nodiscard]] constexpr Colour straightened(Colour premultiplied) {
    return std::bit_cast<Colour>(straightened(bits_of(premultiplied)));
}

/// Blends all four channels, two to a multiplication. If `to` is opaque and `from` is premultiplied, the result is `to`
/// laid over `from` at the opacity `weight`.
[[nodiscard]] constexpr std::uint32_t blend(std::uint32_t from, std::uint32_t to, Weight weight) {
    constexpr std::uint32_t lanes = 0x00ff00ffU;
    // A negative difference borrows from the next lane, and the sum pays it back.
    const auto pair = [&](std::uint32_t a, std::uint32_t b) { return (a << 8U) + (b - a) * weight + 0x00800080U; };
    const std::uint32_t even = pair(from & lanes, to & lanes);
    const std::uint32_t odd = pair((from >> 8U) & lanes, (to >> 8U) & lanes);
    return ((even >> 8U) & lanes) | (odd & ~lanes);
}

/// Lays one colour over many pixels, as `blend` would if it were opaque, with its own share worked out once.
class FlatTint {
public:
    constexpr FlatTint(std::uint32_t colour, Weight weight)
        : kept_{full_weight - weight},
          even_{(colour & lanes) * weight + 0x00800080U},
          odd_{((colour | alpha_bits) >> 8U & lanes) * weight + 0x00800080U} {}

    [[nodiscard]] constexpr std::uint32_t operator()(std::uint32_t pixel) const {
        return (((pixel & lanes) * kept_ + even_) >> 8U & lanes) | (((pixel >> 8U & lanes) * kept_ + odd_) & ~lanes);
    }

private:
    static constexpr std::uint32_t lanes = 0x00ff00ffU;

    Weight kept_;
    std::uint32_t even_;
    std::uint32_t odd_;
};

[[nodiscard]] constexpr Colour blend(Colour from, Colour to, Weight weight) {
    return std::bit_cast<Colour>(blend(bits_of(from), bits_of(to), weight));
}

/// Multiplies all four channels. The weight may be more than full, if no channel then passes 255.
[[nodiscard]] constexpr std::uint32_t scaled(std::uint32_t colour, Weight weight) {
    return blend(0, colour, weight);
}

/// Lays one premultiplied colour over another.
[[nodiscard]] constexpr std::uint32_t over(std::uint32_t under, std::uint32_t colour) {
    return colour + scaled(under, full_weight - opacity_of(colour));
}

[[nodiscard]] constexpr std::uint8_t to_channel(float value) {
    return static_cast<std::uint8_t>(std::clamp(round_positive(value), 0, 255));
}

}  // namespace sandglyph::detail
