#pragma once

#include "sfml_versions.hpp"

#include <sandglyph/error.hpp>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>

#include <cstring>
#include <vector>

namespace test {

/// Somewhere to draw with SFML, and read the pixels back.
class Canvas {
public:
    explicit Canvas(sf::Vector2u size) {
        if (!sandglyph::detail::resize_texture(texture_, size)) throw sandglyph::Error{"no render texture"};
    }

    std::vector<sandglyph::Colour> show(const sf::Drawable& drawable, sf::Color behind = sf::Color::Black) {
        texture_.clear(behind);
        texture_.draw(drawable);
        return pixels();
    }

    sf::RenderTarget& target() { return texture_; }

    sf::Image image() {
        texture_.display();
        return texture_.getTexture().copyToImage();
    }

    std::vector<sandglyph::Colour> pixels() {
        const sf::Image image = this->image();
        std::vector<sandglyph::Colour> read(std::size_t{image.getSize().x} * image.getSize().y);
        std::memcpy(&read.front().r, image.getPixelsPtr(), read.size() * sizeof(sandglyph::Colour));
        return read;
    }

private:
    sf::RenderTexture texture_;
};

}  // namespace test
