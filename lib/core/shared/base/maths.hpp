#pragma once

#include "base/vec2.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <type_traits>

// These functions use only operations that IEEE 754 defines exactly, because std::sin and std::log differ between
// platforms.
namespace sandglyph::detail {

static_assert(std::is_same_v<std::float_t, float> && std::is_same_v<std::double_t, double>,
              "Extra precision, as the x87 unit has, would change the sand: compile with -msse2 -mfpmath=sse");

[[nodiscard]] constexpr float mix(float from, float to, float fraction) {
    return from + (to - from) * fraction;
}

[[nodiscard]] constexpr Vec2 mix(Vec2 from, Vec2 to, float fraction) {
    return {mix(from.x, to.x, fraction), mix(from.y, to.y, fraction)};
}

[[nodiscard]] constexpr float dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

/// The centre of a pixel or a cell.
[[nodiscard]] constexpr Vec2 centre_of(Point point) {
    return to_vec2(point) + Vec2{0.5F, 0.5F};
}

/// Turns a vector, and scales it, as multiplying two complex numbers does. `by` is the cosine and the sine.
[[nodiscard]] constexpr Vec2 rotated(Vec2 vector, Vec2 by) {
    return {vector.x * by.x - vector.y * by.y, vector.x * by.y + vector.y * by.x};
}

[[nodiscard]] inline float length_of(Vec2 vector) {
    return std::sqrt(dot(vector, vector));
}

/// Keeps a number from 0 to 1. The bits of floats are in the same order, and GCC limits whole numbers in two
/// instructions where it takes six for floats.
[[nodiscard]] constexpr float saturate(float value) {
    return std::bit_cast<float>(
        std::min(std::max(std::bit_cast<std::int32_t>(value), 0), std::bit_cast<std::int32_t>(1.0F)));
}

[[nodiscard]] constexpr int floor_to_int(float value) {
    const auto truncated = static_cast<int>(value);
    return truncated - static_cast<int>(static_cast<float>(truncated) > value);
}

[[nodiscard]] constexpr int round_to_int(float value) {
    return floor_to_int(value + 0.5F);
}

/// Rounds a number that is not negative, more quickly than `round_to_int` does.
[[nodiscard]] constexpr int round_positive(float value) {
    const float shifted = value + 0.5F;
    return static_cast<int>(shifted);
}

[[nodiscard]] constexpr int divide_up(int value, int divisor) {
    return (value + divisor - 1) / divisor;
}

/// An S-shaped curve from (0, 0) to (1, 1).
[[nodiscard]] constexpr float smoothstep(float fraction) {
    return fraction * fraction * (3 - 2 * fraction);
}

/// Rises smoothly from 0 at `from` to 1 at `to`, and is level beyond them.
[[nodiscard]] constexpr float smoothstep(float from, float to, float value) {
    return smoothstep(saturate((value - from) * (1 / (to - from))));
}

/// Cubic ease-in and ease-out, from (0, 0) to (1, 1).
[[nodiscard]] constexpr float ease_cubic(float fraction) {
    const float from_end = std::min(fraction, 1 - fraction);
    const float cubed = 4 * from_end * from_end * from_end;
    return fraction < 0.5F ? cubed : 1 - cubed;
}

/// The sine of an angle in whole turns, to within 0.002: a parabola, blended with its own square.
[[nodiscard]] inline float sine(float turns) {
    const float near_zero = turns - static_cast<float>(round_to_int(turns));
    const float parabola = 8 * near_zero * (1 - 2 * std::abs(near_zero));
    return parabola * (0.775F + 0.225F * std::abs(parabola));
}

[[nodiscard]] inline float cosine(float turns) {
    return sine(turns + 0.25F);
}

/// The natural logarithm of a positive number, to within 0.0002.
[[nodiscard]] inline float logarithm(float value) {
    int exponent = 0;
    const float mantissa = 2 * std::frexp(value, &exponent);
    const float ratio = (mantissa - 1) / (mantissa + 1);
    const float square = ratio * ratio;
    return static_cast<float>(exponent - 1) * 0.69314718F + 2 * ratio * (1 + square * (1.0F / 3 + square / 5));
}

}  // namespace sandglyph::detail
