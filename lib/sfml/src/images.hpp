#pragma once

#include "base/array_2d.hpp"
#include "show/source.hpp"

#include <SFML/Graphics/Drawable.hpp>
#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/RenderTexture.hpp>

#include <functional>
#include <memory>
#include <vector>

namespace sandglyph::detail {

[[nodiscard]] Array2D<Colour> pixels_of(const sf::Image& image);

/// Copies what drawables show. It keeps its render texture between copies, since making one takes long.
class DrawableCopier {
public:
    /// Returns the pixels from the origin, with straight alpha. Throws Error if they cannot be drawn.
    [[nodiscard]] Array2D<Colour> copy(const sf::Drawable& drawable, const sf::Transform& transform, Size size);
    /// Is `copy` for an area, which may be empty, of the coordinates that the transform leads to.
    [[nodiscard]] Array2D<Colour> copy_area(const sf::Drawable& drawable, const sf::Transform& transform, Rect area);

private:
    std::unique_ptr<sf::RenderTexture> sheet_;
};

/// Returns rectangles that together cover the pixels that are at least half opaque.
[[nodiscard]] std::vector<Rect> solid_parts(const Array2D<Colour>& mask);

/// Has a source give a film with nothing in it, where it would throw for a shape that is blank or too small.
[[nodiscard]] std::shared_ptr<const FilmSource> allowing_blank(std::shared_ptr<const FilmSource> source);

using DrawPixels = std::function<Array2D<Colour>(const Settings& settings, Size canvas)>;

/// The source of a film whose sand looks like the pixels that it is given. Those may be wholly transparent.
[[nodiscard]] std::shared_ptr<const FilmSource> drawn_source(DrawPixels draw, bool is_text);

/// Asks for a copy of a drawable, whose pixels are its first canvas.
[[nodiscard]] ShowRequest request_for_copy(Array2D<Colour> pixels, const Options& options);

}  // namespace sandglyph::detail
