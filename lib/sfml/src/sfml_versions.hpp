#pragma once

#include <sandglyph/types.hpp>

#include <SFML/Config.hpp>
#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Rect.hpp>
#include <SFML/Graphics/RenderTexture.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Texture.hpp>

#include <array>
#include <filesystem>
#include <span>
#include <string>

// Every difference between versions of SFML that the drawables meet.
namespace sandglyph::detail {

#if SFML_VERSION_MAJOR >= 3

[[nodiscard]] inline bool resize_texture(auto& texture, sf::Vector2u size) {
    return texture.resize(size);
}

[[nodiscard]] inline bool create_texture(sf::Texture& texture, sf::Vector2u size, bool srgb) {
    return texture.resize(size, srgb);
}

inline void update_texture(sf::Texture& texture, std::span<const Colour> pixels, Rect area) {
    texture.update(&pixels.front().r, sf::Vector2u{sf::Vector2i{area.width(), area.height()}},
                   sf::Vector2u{sf::Vector2i{area.left, area.top}});
}

[[nodiscard]] inline std::array<sf::Vector2f, 2> corners_of(const sf::FloatRect& area) {
    return {area.position, area.position + area.size};
}

/// The path is UTF-8.
[[nodiscard]] inline bool load_image(sf::Image& image, const std::string& path) {
    return image.loadFromFile(std::filesystem::path{std::u8string{path.begin(), path.end()}});
}

#else

[[nodiscard]] inline bool load_image(sf::Image& image, const std::string& path) {
    return image.loadFromFile(path);
}

[[nodiscard]] inline bool resize_texture(auto& texture, sf::Vector2u size) {
    return texture.create(size.x, size.y);
}

[[nodiscard]] inline bool create_texture(sf::Texture& texture, sf::Vector2u size, bool srgb) {
    texture.setSrgb(srgb);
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

/// Whether a target takes linear light, and encodes it as sRGB.
[[nodiscard]] inline bool encodes_srgb(const sf::RenderTarget& target) {
#if SFML_VERSION_MAJOR >= 3 || SFML_VERSION_MINOR >= 6
    return target.isSrgb();
#else
    const auto* const window = dynamic_cast<const sf::RenderWindow*>(&target);
    return window != nullptr && window->getSettings().sRgbCapable;
#endif
}

}  // namespace sandglyph::detail
