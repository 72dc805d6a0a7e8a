#pragma once

#include <chrono>
#include <cmath>
#include <concepts>
#include <cstdint>

namespace sandglyph {

// SFML's vectors, rectangles and colours are known by their fields, so that the core can take them and not need SFML.
namespace detail {

/// A vector of the plane, such as sf::Vector2f. Only its own two fields have its size.
template <typename Vector>
concept PlaneVector = requires(Vector vector) {
    requires sizeof(vector) == sizeof(vector.x) + sizeof(vector.y);
};

template <typename Rgba>
concept ByteColour = requires(Rgba colour) {
    requires std::same_as<decltype(colour.r), std::uint8_t>;
    requires sizeof(colour) == sizeof(colour.r) + sizeof(colour.g) + sizeof(colour.b) + sizeof(colour.a);
};

/// The cell that a coordinate lies in. One that is huge, or not a number, comes out far from any grid.
[[nodiscard]] inline int cell_of(double coordinate) {
    constexpr double furthest = 1e9;
    return static_cast<int>(std::floor(std::fmin(std::fmax(coordinate, -furthest), furthest)));
}

}  // namespace detail

using Seconds = std::chrono::duration<double>;

/// A pixel or a cell. The origin is the top left, and y points down.
struct Point {
    constexpr Point() = default;
    constexpr Point(int column, int row) : x{column}, y{row} {}
    /// Takes any sf::Vector2, and rounds it down.
    template <template <typename> typename Vector, typename Number>
    requires detail::PlaneVector<Vector<Number>> Point(Vector<Number> vector)
        : x{detail::cell_of(vector.x)}, y{detail::cell_of(vector.y)} {}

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
    constexpr Size() = default;
    constexpr Size(int columns, int rows) : width{columns}, height{rows} {}
    /// Takes any sf::Vector2, and rounds it down.
    template <template <typename> typename Vector, typename Number>
    requires detail::PlaneVector<Vector<Number>> Size(Vector<Number> vector)
        : width{detail::cell_of(vector.x)}, height{detail::cell_of(vector.y)} {}

    int width = 0;
    int height = 0;

    friend bool operator==(Size, Size) = default;
};

/// Includes `left` and `top`, and excludes `right` and `bottom`.
struct Rect {
    constexpr Rect() = default;
    /// Takes two corners, where an sf::Rect takes a corner and a size.
    constexpr Rect(int min_x, int min_y, int end_x, int end_y) : left{min_x}, top{min_y}, right{end_x}, bottom{end_y} {}
    /// Takes any rectangle of SFML 3, and rounds its corners down.
    template <typename Area>
    requires requires(Area area) { area.position + area.size; }
    Rect(Area area)
        : Rect{detail::cell_of(area.position.x), detail::cell_of(area.position.y),
               detail::cell_of(area.position.x + area.size.x), detail::cell_of(area.position.y + area.size.y)} {}
    /// Takes any rectangle of SFML 2 in the same way.
    template <typename Area>
    requires requires(Area area) { area.left + area.width; }
    Rect(Area area)
        : Rect{detail::cell_of(area.left), detail::cell_of(area.top), detail::cell_of(area.left + area.width),
               detail::cell_of(area.top + area.height)} {}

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
    constexpr Colour() = default;
    constexpr Colour(std::uint8_t red, std::uint8_t green, std::uint8_t blue, std::uint8_t alpha = 255)
        : r{red}, g{green}, b{blue}, a{alpha} {}
    /// Takes an sf::Color.
    template <detail::ByteColour Rgba>
    constexpr Colour(Rgba colour) : Colour{colour.r, colour.g, colour.b, colour.a} {}
    /// Gives an sf::Color.
    template <detail::ByteColour Rgba>
    constexpr operator Rgba() const {
        return {r, g, b, a};
    }

    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    friend bool operator==(Colour, Colour) = default;
};

inline constexpr Colour transparent{0, 0, 0, 0};

}  // namespace sandglyph
