#pragma once

#include "base/array_2d.hpp"
#include "show/source.hpp"

#include <SFML/Graphics/Drawable.hpp>
#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>

#include <memory>
#include <vector>

namespace sandglyph::detail {

[[nodiscard]] Array2D<Colour> pixels_of(const sf::Image& image);

/// Copies what drawables show. It keeps its render texture between copies, since making one takes long.
class DrawableCopier {
public:
    /// Returns the pixels from the origin, with straight alpha. Throws Error if they cannot be drawn.
    [[nodiscard]] Array2D<Colour> copy(const sf::Drawable& drawable, const sf::Transform& transform, Size size);

private:
    std::unique_ptr<sf::RenderTexture> sheet_;
};

/// Returns rectangles that together cover the pixels that are at least half opaque.
[[nodiscard]] std::vector<Rect> solid_parts(const Array2D<Colour>& mask);

/// Asks for a copy of a drawable, whose pixels are its first canvas. It may be wholly transparent.
[[nodiscard]] ShowRequest request_for_copy(Array2D<Colour> pixels, const Options& options);

}  // namespace sandglyph::detail
