#pragma once

#include <SFML/Graphics/Color.hpp>
#include <SFML/Graphics/Drawable.hpp>

#include <cmath>
#include <cstdint>

namespace sandglyph {

/// What every drawable of the library has. A tint and an opacity cost nothing, and may change on every frame.
class SandDrawable : public sf::Drawable {
public:
    /// Multiplies every colour, and the alpha, as a sprite's colour does. It starts as white.
    void set_tint(sf::Color tint) { tint_ = tint; }
    /// Takes 0 for unseen to 1, which is how it starts. Any other value counts as the nearer of those.
    void set_opacity(float opacity) { opacity_ = std::fmin(std::fmax(opacity, 0.0F), 1.0F); }

    [[nodiscard]] sf::Color tint() const { return tint_; }
    [[nodiscard]] float opacity() const { return opacity_; }

protected:
    /// The tint and the opacity in one, with straight alpha.
    [[nodiscard]] sf::Color vertex_colour() const {
        const auto alpha = static_cast<std::uint8_t>(std::lround(static_cast<float>(tint_.a) * opacity_));
        return {tint_.r, tint_.g, tint_.b, alpha};
    }

private:
    sf::Color tint_{255, 255, 255};
    float opacity_ = 1;
};

}  // namespace sandglyph
