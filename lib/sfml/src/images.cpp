#include "images.hpp"

#include "base/blend.hpp"
#include "base/limits.hpp"
#include "sfml_versions.hpp"
#include "sizes.hpp"

#include <sandglyph/error.hpp>

#include <SFML/Graphics/RenderTexture.hpp>

namespace sandglyph::detail {

Array2D<Colour> pixels_of(const sf::Image& image) {
    Array2D<Colour> pixels{rect_of(to_size(image.getSize()))};
    const std::span<std::byte> bytes = std::as_writable_bytes(pixels.values());
    if (!bytes.empty()) std::ranges::copy(std::as_bytes(std::span{image.getPixelsPtr(), bytes.size()}), bytes.begin());
    return pixels;
}

Array2D<Colour> pixels_of(const sf::Drawable& drawable, sf::Vector2f corner, sf::Vector2u size) {
    check_canvas(to_size(size));
    sf::RenderTexture sheet;
    if (!resize_texture(sheet, size)) throw Error{"this display has no render texture of that size"};
    sheet.clear(sf::Color::Transparent);
    sheet.draw(drawable, sf::Transform{}.translate(-corner));
    sheet.display();
    // Blending onto nothing has multiplied each colour by its alpha.
    Array2D<Colour> pixels = pixels_of(sheet.getTexture().copyToImage());
    for (Colour& pixel : pixels.values()) pixel = straightened(pixel);
    return pixels;
}

std::vector<Rect> solid_parts(const Array2D<Colour>& mask) {
    std::vector<Rect> runs;
    for_each_point(mask.bounds(), [&](Point pixel) {
        if (mask[pixel].a < 128) return;
        if (runs.empty() || runs.back().top != pixel.y || runs.back().right != pixel.x) runs.push_back(rect_of(pixel));
        runs.back().right = pixel.x + 1;
    });
    return runs;
}

}  // namespace sandglyph::detail
