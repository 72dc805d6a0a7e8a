#pragma once

#include <sandglyph/picture.hpp>

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>

#include <algorithm>
#include <limits>
#include <optional>
#include <vector>

namespace sandglyph::detail {

[[nodiscard]] inline Size to_size(sf::Vector2u size) {
    constexpr unsigned most = std::numeric_limits<int>::max();
    return {static_cast<int>(std::min(size.x, most)), static_cast<int>(std::min(size.y, most))};
}

[[nodiscard]] inline sf::Vector2u to_sfml(Size size) {
    return {static_cast<unsigned>(size.width), static_cast<unsigned>(size.height)};
}

/// Keeps a texture equal to a Picture. It is made at the first draw: with no display, SFML would abort.
class PictureTexture {
public:
    /// Draws one pixel to a unit, from the origin, as a sprite would be drawn. It uploads what changed, so it must be
    /// given every picture. Throws Error if the picture is larger than a texture can be.
    void draw(const Picture& picture, sf::RenderTarget& target, sf::RenderStates states);

private:
    void upload(const Picture& picture, AlphaMode alpha);
    void upload(const Picture& picture, Rect area);

    std::optional<sf::Texture> texture_;
    AlphaMode alpha_ = AlphaMode::premultiplied;
    std::vector<Colour> packed_rows_;
};

}  // namespace sandglyph::detail
