#include "images.hpp"

#include "base/limits.hpp"
#include "conversions.hpp"
#include "sfml_versions.hpp"

#include <sandglyph/error.hpp>
#include <sandglyph/picture.hpp>

#include <SFML/Window/Context.hpp>

#include <optional>

namespace sandglyph::detail {

Array2D<Colour> pixels_of(const sf::Image& image) {
    Array2D<Colour> pixels{rect_of(Size{image.getSize()})};
    const std::span<std::byte> bytes = std::as_writable_bytes(pixels.values());
    if (!bytes.empty()) std::ranges::copy(std::as_bytes(std::span{image.getPixelsPtr(), bytes.size()}), bytes.begin());
    return pixels;
}

Array2D<Colour> DrawableCopier::copy(const sf::Drawable& drawable, const sf::Transform& transform, Size size) {
    check_canvas(size);
    // With no window, the sheet would make the context that the game's targets go on to use, and take it with it.
    std::optional<sf::Context> context;
    if (sf::Context::getActiveContextId() == 0) context.emplace();
    // All of the sheet is read back, so a large one is not used for a small drawable.
    constexpr int step = 128;
    const Size needed{divide_up(size.width, step) * step, divide_up(size.height, step) * step};
    const Rect held = sheet_ ? rect_of(Size{sheet_->getSize()}) : Rect{};
    if (!encloses(held, rect_of(size)) || area_of(held) > 3 * area_of(rect_of(needed))) {
        auto sheet = std::make_unique<sf::RenderTexture>();
        if (!resize_texture(*sheet, to_sfml(needed))) throw Error{"this display has no render texture of that size"};
        sheet_ = std::move(sheet);
    }
    // SFML sets these once for a target, but the context is a new one if the game has made its window again.
    sheet_->resetGLStates();
    sheet_->clear(sf::Color::Transparent);
    sheet_->draw(drawable, transform);
    sheet_->display();
    // Blending onto nothing has multiplied each colour by its alpha.
    const sf::Image image = sheet_->getTexture().copyToImage();
    const Size whole = image.getSize();
    const Picture picture{whole, {reinterpret_cast<const Colour*>(image.getPixelsPtr()), area_of(rect_of(whole))}, {}};
    Array2D<Colour> pixels{rect_of(size)};
    copy_pixels(std::as_writable_bytes(pixels.values()), static_cast<std::size_t>(size.width) * sizeof(Colour), picture,
                rect_of(size), AlphaMode::straight);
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
