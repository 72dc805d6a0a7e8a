#pragma once

#include <chrono>
#include <cstdint>

namespace sandglyph {

using Seconds = std::chrono::duration<double>;

/// A pixel or a cell. The origin is the top left, and y points down.
struct Point {
    int x = 0;
    int y = 0;

    friend bool operator==(Point, Point) = default;
};

/// A cell of a box, whose slices are counted from the front. A flat grid is slice 0.
struct Voxel {
    int x = 0;
    int y = 0;
    int z = 0;

    friend constexpr Voxel operator+(Voxel a, Voxel b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Voxel operator-(Voxel a, Voxel b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend bool operator==(Voxel, Voxel) = default;
};

struct Size {
    int width = 0;
    int height = 0;

    friend bool operator==(Size, Size) = default;
};

/// Includes `left` and `top`, and excludes `right` and `bottom`.
struct Rect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    [[nodiscard]] constexpr int width() const { return right - left; }
    [[nodiscard]] constexpr int height() const { return bottom - top; }
    [[nodiscard]] constexpr bool empty() const { return right <= left || bottom <= top; }

    friend bool operator==(Rect, Rect) = default;
};

/// Four bytes of sRGB. Alpha is straight, except in a Picture.
struct Colour {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    friend bool operator==(Colour, Colour) = default;
};

inline constexpr Colour transparent{0, 0, 0, 0};

}  // namespace sandglyph
