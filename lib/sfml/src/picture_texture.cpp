#include <sandglyph/picture_texture.hpp>

#include "base/limits.hpp"
#include "base/rects.hpp"
#include "sfml_versions.hpp"
#include "sizes.hpp"

#include <array>
#include <cmath>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace sandglyph {

struct PictureTexture::State {
    static constexpr int rows_per_upload = 64;

    void upload(const Picture& picture, AlphaMode wanted) {
        const sf::Vector2u size = detail::to_sfml(picture.size);
        if (std::exchange(alpha, wanted) == wanted && texture && texture->getSize() == size) {
            for (const Rect area : picture.changed) upload(picture, area);
            return;
        }
        if (!detail::resize_texture(texture.emplace(), size)) {
            throw Error{"the size " + detail::format_size(picture.size) + " is past this display's limit of " +
                        std::to_string(sf::Texture::getMaximumSize()) + " a side"};
        }
        packed_rows.resize(std::size_t{size.x} * rows_per_upload);
        upload(picture, detail::rect_of(picture.size));
    }

    // SFML takes no stride, so the rows are packed first.
    void upload(const Picture& picture, Rect area) {
        for (int top = area.top; top < area.bottom; top += rows_per_upload) {
            const Rect part{area.left, top, area.right, std::min(area.bottom, top + rows_per_upload)};
            const std::size_t stride = static_cast<std::size_t>(part.width()) * sizeof(Colour);
            copy_pixels(std::as_writable_bytes(std::span{packed_rows}), stride, picture, part, alpha);
            detail::update_texture(*texture, packed_rows, part);
        }
    }

    std::optional<sf::Texture> texture;  ///< made at the first draw, since with no display SFML would abort
    AlphaMode alpha = AlphaMode::premultiplied;
    std::vector<Colour> packed_rows;
};

PictureTexture::PictureTexture() : state_{std::make_unique<State>()} {}
PictureTexture::PictureTexture(PictureTexture&& other) noexcept = default;
PictureTexture& PictureTexture::operator=(PictureTexture&& other) noexcept = default;
PictureTexture::~PictureTexture() = default;

void PictureTexture::draw(const Picture& picture, sf::RenderTarget& target, sf::RenderStates states) {
    using Factor = sf::BlendMode::Factor;
    // Premultiplied pixels cost less, and shrink with no dark edge. A shader, or another blending, expects straight
    // ones.
    const bool multiplies = states.blendMode == sf::BlendMultiply;
    const bool premultiplied =
        states.shader == nullptr && (multiplies || states.blendMode.colorSrcFactor == Factor::SrcAlpha);
    state_->upload(picture, premultiplied ? AlphaMode::premultiplied : AlphaMode::straight);
    if (premultiplied) states.blendMode.colorSrcFactor = Factor::One;
    // Where there is no sand, multiplying must leave the target as it is.
    if (premultiplied && multiplies) states.blendMode = {Factor::DstColor, Factor::OneMinusSrcAlpha};

    sf::Texture& texture = *state_->texture;
    const sf::Vector2f size{texture.getSize()};
    const auto corner = [](float x, float y) { return sf::Vertex{{x, y}, sf::Color::White, {x, y}}; };
    const std::array corners{corner(0, 0), corner(size.x, 0), corner(0, size.y), corner(size.x, size.y)};
    // An enlarged picture stays sharp. A shrunk one is smoothed, since single grains would otherwise drop out.
    const sf::Vector2f top_edge{target.mapCoordsToPixel(states.transform.transformPoint({size.x, 0})) -
                                target.mapCoordsToPixel(states.transform.transformPoint({0, 0}))};
    texture.setSmooth(std::hypot(top_edge.x, top_edge.y) < size.x - 1);
    states.texture = &texture;
    target.draw(corners.data(), corners.size(), sf::PrimitiveType::TriangleStrip, states);
}

}  // namespace sandglyph
