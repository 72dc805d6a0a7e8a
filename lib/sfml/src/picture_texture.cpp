#include "picture_texture.hpp"

#include "base/limits.hpp"
#include "base/rects.hpp"
#include "sfml_versions.hpp"

#include <sandglyph/error.hpp>

#include <array>
#include <cmath>
#include <string>
#include <utility>

namespace sandglyph::detail {
namespace {

constexpr int rows_per_upload = 64;

}  // namespace

void PictureTexture::upload(const Picture& picture, AlphaMode alpha) {
    const sf::Vector2u size = to_sfml(picture.size);
    if (std::exchange(alpha_, alpha) == alpha && texture_ && texture_->getSize() == size) {
        for (const Rect area : picture.changed) upload(picture, area);
        return;
    }
    if (!resize_texture(texture_.emplace(), size)) {
        throw Error{"the size " + format_size(picture.size) + " is past this display's limit of " +
                    std::to_string(sf::Texture::getMaximumSize()) + " a side"};
    }
    packed_rows_.resize(std::size_t{size.x} * rows_per_upload);
    upload(picture, rect_of(picture.size));
}

// SFML takes no stride, so the rows are packed first.
void PictureTexture::upload(const Picture& picture, Rect area) {
    for (int top = area.top; top < area.bottom; top += rows_per_upload) {
        const Rect part{area.left, top, area.right, std::min(area.bottom, top + rows_per_upload)};
        const std::size_t stride = static_cast<std::size_t>(part.width()) * sizeof(Colour);
        copy_pixels(std::as_writable_bytes(std::span{packed_rows_}), stride, picture, part, alpha_);
        update_texture(*texture_, packed_rows_, part);
    }
}

void PictureTexture::draw(const Picture& picture, sf::RenderTarget& target, sf::RenderStates states) {
    using Factor = sf::BlendMode::Factor;
    // Premultiplied pixels cost less, and shrink with no dark edge. A shader, or another blending, expects straight
    // ones.
    const bool multiplies = states.blendMode == sf::BlendMultiply;
    const bool premultiplied =
        states.shader == nullptr && (multiplies || states.blendMode.colorSrcFactor == Factor::SrcAlpha);
    upload(picture, premultiplied ? AlphaMode::premultiplied : AlphaMode::straight);
    if (premultiplied) states.blendMode.colorSrcFactor = Factor::One;
    // Where there is no sand, multiplying must leave the target as it is.
    if (premultiplied && multiplies) states.blendMode = {Factor::DstColor, Factor::OneMinusSrcAlpha};

    const sf::Vector2f size{texture_->getSize()};
    const auto corner = [](float x, float y) { return sf::Vertex{{x, y}, sf::Color::White, {x, y}}; };
    const std::array corners{corner(0, 0), corner(size.x, 0), corner(0, size.y), corner(size.x, size.y)};
    // Sharp when enlarged, and smooth when shrunk, where single grains would otherwise drop out.
    const sf::Vector2f top_edge{target.mapCoordsToPixel(states.transform.transformPoint({size.x, 0})) -
                                target.mapCoordsToPixel(states.transform.transformPoint({0, 0}))};
    texture_->setSmooth(std::hypot(top_edge.x, top_edge.y) < size.x - 1);
    states.texture = &*texture_;
    target.draw(corners.data(), corners.size(), sf::PrimitiveType::TriangleStrip, states);
}

}  // namespace sandglyph::detail
