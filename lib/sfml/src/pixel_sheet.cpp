#include "pixel_sheet.hpp"

#include "base/limits.hpp"
#include "base/rects.hpp"
#include "conversions.hpp"
#include "sfml_versions.hpp"

#include <array>
#include <cassert>
#include <cmath>

namespace sandglyph::detail {

// Premultiplied pixels cost less, and shrink with no dark edge. A shader, or another blending, expects straight ones.
AlphaMode alpha_for(const sf::RenderStates& states) {
    const bool weighs_by_alpha =
        states.blendMode == sf::BlendMultiply || states.blendMode.colorSrcFactor == sf::BlendMode::Factor::SrcAlpha;
    return states.shader == nullptr && weighs_by_alpha ? AlphaMode::premultiplied : AlphaMode::straight;
}

Rect area_in_view(const sf::RenderTarget& target, const sf::Transform& transform) {
    const sf::Transform from_screen = transform.getInverse() * target.getView().getInverseTransform();
    return grown(nearest(from_screen.transformRect({{-1, -1}, {2, 2}})), 2);
}

void PixelSheet::reset(Size size, TextureFormat format) {
    auto texture = std::make_unique<sf::Texture>();
    if (!create_texture(*texture, to_sfml(size), format.srgb))
        throw Error{"this display has no texture of " + format_size(size)};
    texture_ = std::move(texture);
    size_ = size;
    format_ = format;
}

void PixelSheet::upload(const Picture& picture, Rect area, Point origin) {
    if (area.empty()) return;
    assert(encloses(moved_by(rect_of(size_), origin), area));
    const auto to_texture = [&](Rect part) { return moved_by(part, {-origin.x, -origin.y}); };
    if (area.width() == picture.size.width && format_.alpha == AlphaMode::premultiplied)
        return update_texture(*texture_, picture.pixels.subspan(offset_in(rect_of(picture.size), {0, area.top})),
                              to_texture(area));
    // SFML takes no stride, so the rows are packed first.
    constexpr int rows_per_upload = 64;
    const auto width = static_cast<std::size_t>(area.width());
    packed_rows_.resize(std::max(packed_rows_.size(), width * rows_per_upload));
    for (int top = area.top; top < area.bottom; top += rows_per_upload) {
        const Rect part{area.left, top, area.right, std::min(area.bottom, top + rows_per_upload)};
        copy_pixels(std::as_writable_bytes(std::span{packed_rows_}), width * sizeof(Colour), picture, part,
                    format_.alpha);
        update_texture(*texture_, packed_rows_, to_texture(part));
    }
}

void PixelSheet::draw(Rect area, Point origin, sf::RenderTarget& target, sf::RenderStates states, Filter filter,
                      sf::Color tint) {
    using Factor = sf::BlendMode::Factor;
    if (format_.alpha == AlphaMode::premultiplied) {
        tint *= sf::Color{tint.a, tint.a, tint.a};
        // Where there is no sand, multiplying must leave the target as it is.
        if (states.blendMode == sf::BlendMultiply) {
            states.blendMode = {Factor::DstColor, Factor::OneMinusSrcAlpha};
        } else {
            states.blendMode.colorSrcFactor = Factor::One;
        }
    }
    const auto corner = [&](int x, int y) {
        return sf::Vertex{sf::Vector2f{sf::Vector2i{x, y}}, tint,
                          sf::Vector2f{sf::Vector2i{x - origin.x, y - origin.y}}};
    };
    const std::array corners{corner(area.left, area.top), corner(area.right, area.top), corner(area.left, area.bottom),
                             corner(area.right, area.bottom)};
    const auto on_screen = [&](const sf::Vertex& vertex) {
        return target.mapCoordsToPixel(states.transform.transformPoint(vertex.position));
    };
    const sf::Vector2f top_edge{on_screen(corners[1]) - on_screen(corners[0])};
    texture_->setSmooth(filter == Filter::smooth_if_shrunk &&
                        std::hypot(top_edge.x, top_edge.y) < static_cast<float>(area.width() - 1));
    states.texture = texture_.get();
    target.draw(corners.data(), corners.size(), sf::PrimitiveType::TriangleStrip, states);
}

}  // namespace sandglyph::detail
