#pragma once

#include "base/array_2d.hpp"

#include <SFML/Graphics/Drawable.hpp>
#include <SFML/Graphics/Image.hpp>

#include <vector>

namespace sandglyph::detail {

[[nodiscard]] Array2D<Colour> pixels_of(const sf::Image& image);

/// Renders a rectangle of a drawable's coordinates, with straight alpha. Throws Error if it cannot be drawn.
[[nodiscard]] Array2D<Colour> pixels_of(const sf::Drawable& drawable, sf::Vector2f corner, sf::Vector2u size);

/// Returns rectangles that together cover the pixels that are at least half opaque.
[[nodiscard]] std::vector<Rect> solid_parts(const Array2D<Colour>& mask);

}  // namespace sandglyph::detail
