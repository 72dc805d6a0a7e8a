#include "debris_renderer.hpp"

#include "conversions.hpp"

#include <cstring>

namespace sandglyph::detail {
namespace {

void draw_standing(const Dissolve& sand, const sf::Texture& picture, sf::RenderTarget& target, sf::RenderStates states,
                   sf::Color tint) {
    const int grain = sand.launch().grain;
    std::vector<sf::Vertex> triangles;
    for (const Rect cells : sand.standing()) {
        const Rect part = overlap({cells.left * grain, cells.top * grain, cells.right * grain, cells.bottom * grain},
                                  rect_of(Size{picture.getSize()}));
        for (const int i : {0, 1, 2, 2, 1, 3}) {
            const sf::Vector2f at = to_sfml(Point{i % 2 == 0 ? part.left : part.right, i < 2 ? part.top : part.bottom});
            triangles.emplace_back() = {at, tint, at};
        }
    }
    // Where the picture is transparent, multiplying must leave the target as it is.
    if (states.blendMode == sf::BlendMultiply)
        states.blendMode.colorDstFactor = sf::BlendMode::Factor::OneMinusSrcAlpha;
    states.texture = &picture;
    target.draw(triangles.data(), triangles.size(), sf::PrimitiveType::Triangles, states);
}

}  // namespace

Rect DebrisRenderer::upload(const Dissolve& sand, Rect area, TextureFormat format) {
    if (area.empty()) return {};
    canvas_.reshape(area);
    std::memset(static_cast<void*>(canvas_.values().data()), 0, area_of(area) * sizeof(Colour));
    const Rect painted = moved_by(sand.paint(canvas_), {-area.left, -area.top});
    const Rect needed = joined(rect_of(sheet_.size()), rect_of(size_of(area)));
    if (size_of(needed) != sheet_.size() || format != sheet_.format())
        sheet_.reset({divide_up(needed.right, 256) * 256, divide_up(needed.bottom, 256) * 256}, format);
    sheet_.upload({size_of(area), canvas_.values().first(area_of(area)), {}}, painted, {});
    return painted;
}

void DebrisRenderer::draw(Dissolve& sand, const sf::Texture& picture, sf::RenderTarget& target,
                          const sf::RenderStates& states, sf::Color tint) {
    const auto grain = static_cast<float>(sand.launch().grain);
    const sf::Transform from_cells = sf::Transform{states.transform}.scale({grain, grain});
    // The view may be far larger than a texture can be.
    const int reach = std::min(PixelSheet::largest_side() / 2 - 256, 2048);
    const Rect area = overlap(overlap(area_in_view(target, from_cells), sand.bounds()), grown({}, reach));
    // A copy holds the levels that its drawable sent to the screen, which for an sRGB target are linear.
    if (encodes_srgb(target)) sand.use_linear_light();
    const Rect painted = upload(sand, area, {.alpha = alpha_for(states)});
    const auto draw_loose = [&](Point shift, sf::Color colour) {
        sf::RenderStates placed = states;
        placed.transform = from_cells;
        placed.transform.translate(to_sfml(Point{area.left + shift.x, area.top + shift.y}));
        if (!painted.empty()) sheet_.draw(painted, {}, target, placed, PixelSheet::Filter::sharp, colour);
    };
    const bool casts_shadow = sand.launch().role == Dissolve::Role::screen && sand.launch().kind != DebrisKind::embers;
    if (casts_shadow) draw_loose({9, 11}, tint * sf::Color{0, 0, 0, 70});
    draw_standing(sand, picture, target, states, tint);
    draw_loose({}, tint);
}

}  // namespace sandglyph::detail
