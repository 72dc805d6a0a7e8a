#pragma once

#include <sandglyph/types.hpp>

namespace sandglyph {

/// A position or an offset that need not be whole. It is not public, but every layer and front end uses it.
struct Vec2 {
    float x = 0;
    float y = 0;

    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, float factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Vec2 operator/(Vec2 a, float divisor) { return {a.x / divisor, a.y / divisor}; }
    friend bool operator==(Vec2, Vec2) = default;
};

[[nodiscard]] constexpr Vec2 to_vec2(int x, int y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

[[nodiscard]] constexpr Vec2 to_vec2(Point point) {
    return to_vec2(point.x, point.y);
}

}  // namespace sandglyph
