#include "tiled_texture.hpp"

#include "base/maths.hpp"
#include "base/rects.hpp"
#include "sfml_versions.hpp"

#include <array>

namespace sandglyph::detail {
namespace {

/// The parts of `outer` above, below, left and right of a rectangle within it.
std::array<Rect, 4> parts_round(Rect inner, Rect outer) {
    if (inner.empty()) return {outer};
    return {{{outer.left, outer.top, outer.right, inner.top},
             {outer.left, inner.bottom, outer.right, outer.bottom},
             {outer.left, inner.top, inner.left, inner.bottom},
             {inner.right, inner.top, outer.right, inner.bottom}}};
}

}  // namespace

Rect TiledTexture::area_needed(Size picture, const sf::RenderTarget& target, const sf::RenderStates& states) {
    return states.shader != nullptr ? rect_of(picture)
                                    : overlap(area_in_view(target, states.transform), rect_of(picture));
}

void TiledTexture::cut_tiles(Size size) {
    constexpr int default_tile = 2048;
    const int limit = largest_side_.value_or(PixelSheet::largest_side());
    const int side = std::max(size.width, size.height) <= limit ? limit : std::min(limit, default_tile) - 2;
    tiles_.clear();
    for_each_point({0, 0, divide_up(size.width, side), divide_up(size.height, side)}, [&](Point tile) {
        const Rect shown = overlap(moved_by({0, 0, side, side}, {tile.x * side, tile.y * side}), rect_of(size));
        tiles_.push_back({shown, overlap(grown(shown, 1), rect_of(size))});
    });
    size_ = size;
}

void TiledTexture::update(Tile& tile, const Picture& picture, Rect needed) {
    const auto upload = [&](Rect area) {
        tile.sheet.upload(picture, area, {tile.held.left, tile.held.top});
        uploaded_ += area_of(area);
    };
    if (tile.sheet.size() == Size{}) tile.sheet.reset(size_of(tile.held), format_);
    // What is out of view stays up to date only until it changes.
    const auto changes_unseen = [&](Rect area) { return !encloses(needed, overlap(area, tile.current)); };
    if (!encloses(tile.current, needed) || std::ranges::any_of(picture.changed, changes_unseen))
        tile.current = overlap(tile.current, needed);
    for (const Rect area : picture.changed) upload(overlap(area, tile.current));
    if (encloses(tile.current, needed)) return;
    for (const Rect area : parts_round(tile.current, needed)) upload(area);
    tile.current = needed;
}

void TiledTexture::draw(const Picture& picture, sf::RenderTarget& target, const sf::RenderStates& states,
                        sf::Color tint, Levels levels) {
    const TextureFormat format{alpha_for(states), levels == Levels::srgb && encodes_srgb(target)};
    if (format != format_ || picture.size != size_) cut_tiles(picture.size);
    format_ = format;
    const Rect view = area_needed(picture.size, target, states);
    for (Tile& tile : tiles_) {
        if (overlap(tile.shown, view).empty()) {
            if (!picture.changed.empty()) tile.current = {};
            continue;
        }
        update(tile, picture, overlap(tile.held, view));
        tile.sheet.draw(tile.shown, {tile.held.left, tile.held.top}, target, states,
                        PixelSheet::Filter::smooth_if_shrunk, tint);
    }
}

}  // namespace sandglyph::detail
