#pragma once

#include "base/limits.hpp"
#include "base/maths.hpp"
#include "sfml_versions.hpp"

#include <sandglyph/types.hpp>

#include <SFML/System/Time.hpp>
#include <SFML/System/Vector2.hpp>

#include <algorithm>
#include <cmath>

// Between SFML's types and the library's.
namespace sandglyph::detail {

/// A minimised window may have no size, but a canvas must have a pixel.
[[nodiscard]] inline Size canvas_for(sf::Vector2u size) {
    return sf::Vector2u{std::max(size.x, 1U), std::max(size.y, 1U)};
}

[[nodiscard]] inline sf::Vector2f to_sfml(Point point) {
    return sf::Vector2f{sf::Vector2i{point.x, point.y}};
}

[[nodiscard]] inline sf::Time to_sfml(Seconds time) {
    return sf::microseconds(std::chrono::ceil<std::chrono::microseconds>(time).count());
}

[[nodiscard]] inline sf::Vector2u to_sfml(Size size) {
    return {static_cast<unsigned>(size.width), static_cast<unsigned>(size.height)};
}

[[nodiscard]] inline sf::FloatRect to_sfml(Rect area) {
    return sf::FloatRect{sf::IntRect{{area.left, area.top}, {area.width(), area.height()}}};
}

[[nodiscard]] inline Seconds to_seconds(sf::Time time) {
    return std::chrono::microseconds{time.asMicroseconds()};
}

/// Rounds to an int within a million of 0. A NaN comes out at the negative limit, far from any canvas.
[[nodiscard]] inline int nearest(float value) {
    constexpr float furthest = 1e6F;
    return round_to_int(std::fmin(std::fmax(value, -furthest), furthest));
}

[[nodiscard]] inline Point nearest(sf::Vector2f point) {
    return {nearest(point.x), nearest(point.y)};
}

[[nodiscard]] inline Rect nearest(const sf::FloatRect& area) {
    const auto [top_left, bottom_right] = corners_of(area);
    return {nearest(top_left.x), nearest(top_left.y), nearest(bottom_right.x), nearest(bottom_right.y)};
}

}  // namespace sandglyph::detail
