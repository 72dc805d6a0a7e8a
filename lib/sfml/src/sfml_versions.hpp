#pragma once

#include <sandglyph/types.hpp>

#include <SFML/Config.hpp>
#include <SFML/Graphics/Rect.hpp>
#include <SFML/Graphics/Texture.hpp>

#include <array>
#include <span>

// Every difference between SFML 2 and 3 that the drawables meet.
namespace sandglyph::detail {

#if SFML_VERSION_MAJOR >= 3

[[nodiscard]] inline bool resize_texture(auto& texture, sf::Vector2u size) {
    return texture.resize(size);
}

inline void update_texture(sf::Texture& texture, std::span<const Colour> pixels, Rect area) {
    texture.update(&pixels.front().r, sf::Vector2u{sf::Vector2i{area.width(), area.height()}},
                   sf::Vector2u{sf::Vector2i{area.left, area.top}});
}

[[nodiscard]] inline std::array<sf::Vector2f, 2> corners_of(const sf::FloatRect& area) {
    return {area.position, area.position + area.size};
}

#else

[[nodiscard]] inline bool resize_texture(auto& texture, sf::Vector2u size) {
    return texture.create(size.x, size.y);
}

inline void update_texture(sf::Texture& texture, std::span<const Colour> pixels, Rect area) {
    texture.update(&pixels.front().r, static_cast<unsigned>(area.width()), static_cast<unsigned>(area.height()),
                   static_cast<unsigned>(area.left), static_cast<unsigned>(area.top));
}

[[nodiscard]] inline std::array<sf::Vector2f, 2> corners_of(const sf::FloatRect& area) {
    return {{{area.left, area.top}, {area.left + area.width, area.top + area.height}}};
}

#endif

}  // namespace sandglyph::detail
