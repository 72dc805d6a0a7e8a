#pragma once

#include "pixel_sheet.hpp"

#include <optional>
#include <vector>

namespace sandglyph::detail {

/// Shows pictures of any size, and uploads only what is in view and has changed or has just come into view. A picture
/// that fits one texture gets just one, so that a shader sees all of it.
class TiledTexture {
public:
    /// What a picture's levels are.
    enum class Levels {
        srgb,
        as_drawn,  ///< Those that a drawable sent to the screen, which look the same again on any target.
    };

    /// `largest_side` stands in for the display's own limit.
    explicit TiledTexture(std::optional<int> largest_side = {}) : largest_side_{largest_side} {}

    /// The part of a picture that `draw` will look at. A shader may look anywhere.
    [[nodiscard]] static Rect area_needed(Size picture, const sf::RenderTarget& target, const sf::RenderStates& states);
    /// Every picture must be passed in turn.
    void draw(const Picture& picture, sf::RenderTarget& target, const sf::RenderStates& states,
              sf::Color tint = sf::Color::White, Levels levels = Levels::srgb);
    /// How many pixels it has uploaded in all, for tests to check.
    [[nodiscard]] std::size_t uploaded() const { return uploaded_; }

private:
    struct Tile {
        Rect shown;
        Rect held;       ///< also has the pixels round `shown`, so that smoothing leaves no seam
        Rect current{};  ///< the part that is up to date
        PixelSheet sheet{};
    };

    void cut_tiles(Size size);
    void update(Tile& tile, const Picture& picture, Rect needed);

    std::optional<int> largest_side_;
    Size size_;
    TextureFormat format_;
    std::vector<Tile> tiles_;
    std::size_t uploaded_ = 0;
};

}  // namespace sandglyph::detail
