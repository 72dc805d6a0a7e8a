#pragma once

#include "pixel_sheet.hpp"
#include "playback/dissolve.hpp"

namespace sandglyph::detail {

/// Draws any number of dissolves in turn, each in the pixels of its picture. What stands is drawn from the picture's
/// own texture, so it is exact. Only the front and the loose grains are painted and uploaded.
class DebrisRenderer {
public:
    void draw(Dissolve& sand, const sf::Texture& picture, sf::RenderTarget& target, const sf::RenderStates& states,
              sf::Color tint);

private:
    /// Paints and uploads an area of cells. Returns the part of the sheet that is not empty.
    Rect upload(const Dissolve& sand, Rect area, TextureFormat format);

    Array2D<Colour> canvas_;
    PixelSheet sheet_;
};

}  // namespace sandglyph::detail
