#include "images.hpp"

#include "base/blend.hpp"
#include "base/limits.hpp"
#include "base/pixels.hpp"
#include "conversions.hpp"
#include "sfml_versions.hpp"

#include <sandglyph/error.hpp>

namespace sandglyph::detail {

Array2D<Colour> pixels_of(const sf::Image& image) {
    Array2D<Colour> pixels{rect_of(to_size(image.getSize()))};
    const std::span<std::byte> bytes = std::as_writable_bytes(pixels.values());
    if (!bytes.empty()) std::ranges::copy(std::as_bytes(std::span{image.getPixelsPtr(), bytes.size()}), bytes.begin());
    return pixels;
}

Array2D<Colour> DrawableCopier::copy(const sf::Drawable& drawable, const sf::Transform& transform, Size size) {
    check_canvas(size);
    // All of the sheet is read back, so a large one is not used for a small drawable.
    constexpr int step = 128;
    const sf::Vector2u sheet_size =
        to_sfml(Size{divide_up(size.width, step) * step, divide_up(size.height, step) * step});
    if (!sheet_ || sheet_->getSize() != sheet_size) {
        auto sheet = std::make_unique<sf::RenderTexture>();
        if (!resize_texture(*sheet, sheet_size)) throw Error{"this display has no render texture of that size"};
        sheet_ = std::move(sheet);
    }
    sheet_->clear(sf::Color::Transparent);
    sheet_->draw(drawable, transform);
    sheet_->display();
    // Blending onto nothing has multiplied each colour by its alpha.
    Array2D<Colour> pixels = cropped(pixels_of(sheet_->getTexture().copyToImage()), rect_of(size));
    for (Colour& pixel : pixels.values()) pixel = straightened(pixel);
    return pixels;
}

Array2D<Colour> DrawableCopier::copy_area(const sf::Drawable& drawable, const sf::Transform& transform, Rect area) {
    if (area.empty()) return {};
    const sf::Transform to_corner = sf::Transform{}.translate(-to_sfml(Point{area.left, area.top}));
    Array2D<Colour> pixels = copy(drawable, to_corner * transform, size_of(area));
    pixels.reshape(area);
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
