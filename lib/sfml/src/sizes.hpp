#pragma once

#include <sandglyph/types.hpp>

#include <SFML/System/Vector2.hpp>

#include <algorithm>
#include <limits>

namespace sandglyph::detail {

[[nodiscard]] inline Size to_size(sf::Vector2u size) {
    constexpr unsigned most = std::numeric_limits<int>::max();
    return {static_cast<int>(std::min(size.x, most)), static_cast<int>(std::min(size.y, most))};
}

[[nodiscard]] inline sf::Vector2u to_sfml(Size size) {
    return {static_cast<unsigned>(size.width), static_cast<unsigned>(size.height)};
}

}  // namespace sandglyph::detail
