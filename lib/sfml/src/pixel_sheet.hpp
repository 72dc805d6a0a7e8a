#pragma once

#include <sandglyph/picture.hpp>

#include <SFML/Graphics/RenderStates.hpp>
#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>

#include <memory>
#include <vector>

namespace sandglyph::detail {

struct TextureFormat {
    AlphaMode alpha = AlphaMode::premultiplied;
    bool srgb = false;  ///< whether its levels are decoded as they are drawn, for a target that encodes them again

    friend bool operator==(TextureFormat, TextureFormat) = default;
};

/// The alpha that a texture needs, to be drawn with these states as a sprite would be.
[[nodiscard]] AlphaMode alpha_for(const sf::RenderStates& states);

/// Holds every pixel that a target's view shows, of a picture that is drawn with this transform.
[[nodiscard]] Rect area_in_view(const sf::RenderTarget& target, const sf::Transform& transform);

/// One texture that takes parts of pictures. It needs a display only from its first `reset`.
class PixelSheet {
public:
    enum class Filter {
        sharp,
        smooth_if_shrunk,  ///< Single grains would otherwise drop out.
    };

    [[nodiscard]] static int largest_side() { return static_cast<int>(sf::Texture::getMaximumSize()); }

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] TextureFormat format() const { return format_; }

    /// Makes a texture whose pixels mean nothing yet. Throws Error if the display cannot.
    void reset(Size size, TextureFormat format);
    /// Copies an area of a picture. The texture's first pixel stands for the picture's pixel `origin`.
    void upload(const Picture& picture, Rect area, Point origin);
    /// Draws such an area where it lies in the picture. The format must suit the states. The tint has straight alpha.
    void draw(Rect area, Point origin, sf::RenderTarget& target, sf::RenderStates states, Filter filter,
              sf::Color tint = sf::Color::White);

private:
    std::unique_ptr<sf::Texture> texture_;
    Size size_;
    TextureFormat format_;
    std::vector<Colour> packed_rows_;
};

}  // namespace sandglyph::detail
