#include "paint/bloom.hpp"

#include "base/blend.hpp"
#include "base/vectorised.hpp"
#include "paint/pixel_tiles.hpp"

#include <utility>

namespace sandglyph::detail {
namespace {

using Light = std::array<float, 4>;

Light mixed(const Light& from, const Light& to, float fraction) {
    return {mix(from[0], to[0], fraction), mix(from[1], to[1], fraction), mix(from[2], to[2], fraction),
            mix(from[3], to[3], fraction)};
}

/// Adds light with the screen blend mode, which nears white and never passes it.
std::uint32_t lit(std::uint32_t pixel, const std::array<Light, 4>& corners, Vec2 between) {
    std::uint32_t added = 0;
    for (unsigned channel = 0; channel < 4; ++channel) {
        const auto level = static_cast<int>(pixel >> (8 * channel) & 0xffU);
        const float left = mix(corners[0][channel], corners[2][channel], between.y);
        const auto light =
            static_cast<int>(mix(left, mix(corners[1][channel], corners[3][channel], between.y), between.x));
        added |= static_cast<std::uint32_t>((light * (256 - level)) >> 8) << (8 * channel);
    }
    return pixel + added;
}

}  // namespace

Bloom::Bloom(Grid grid, float strength)
    : grid_{grid},
      spacing_{std::max({4, grid.grain, round_to_int(10 * point_size(grid.canvas))})},
      nodes_per_cell_{static_cast<float>(grid.grain) / static_cast<float>(spacing_)},
      gain_{strength * static_cast<float>(grid.grain * grid.grain) / static_cast<float>(255 * spacing_ * spacing_)},
      nodes_{strength > 0 ? Rect{0, 0, grid.canvas.width / spacing_ + 2, grid.canvas.height / spacing_ + 2} : Rect{}},
      blurred_{nodes_.bounds()} {}

void Bloom::paint(Array2D<Colour>& pixels, Damage& damage, const AirborneGrains& air, float tick_fraction) {
    if (gain_ == 0 || air.count == 0) return;
    for (std::size_t i = 0; i < air.count; ++i)
        shed({air.x[i] - air.dx[i] * tick_fraction, air.y[i] - air.dy[i] * tick_fraction}, air.colour[i]);
    paint(pixels, damage);
}

void Bloom::paint(Array2D<Colour>& pixels, Damage& damage) {
    if (lit_.empty()) return;
    lit_ = overlap(grown(lit_, blur_reach + 1), nodes_.bounds());
    for (const Point stride : {Point{1, 0}, Point{0, 1}, Point{1, 0}, Point{0, 1}, Point{2, 0}, Point{0, 2}})
        blur(stride);
    for_each_point(lit_, [&](Point node) {
        // Dense sand saturates softly. Alpha covers the brightest channel, as premultiplied colour must.
        Light& light = nodes_[node];
        for (float& level : light) level = 255 * level / (level + 255);
        light[3] = std::max({light[0], light[1], light[2]});
    });
    for (int row = lit_.top; row + 1 < lit_.bottom; ++row) vectorised([&, row] { paint_between(pixels, damage, row); });
    nodes_.fill(lit_, {});
    blurred_.fill(lit_, {});
    lit_ = {};
}

void Bloom::blur(Point stride) {
    const Rect bounds = nodes_.bounds();
    for_each_point(lit_, [&](Point node) {
        const Light& before = nodes_[{std::max(node.x - stride.x, 0), std::max(node.y - stride.y, 0)}];
        const Light& after =
            nodes_[{std::min(node.x + stride.x, bounds.right - 1), std::min(node.y + stride.y, bounds.bottom - 1)}];
        blurred_[node] = mixed(nodes_[node], mixed(before, after, 0.5F), 0.6F);
    });
    std::swap(nodes_, blurred_);
}

inline void Bloom::paint_between(Array2D<Colour>& pixels, Damage& damage, int node_row) {
    const float fraction_per_pixel = 1 / static_cast<float>(spacing_);
    for (int column = lit_.left; column + 1 < lit_.right; ++column) {
        const Light& top_left = nodes_[{column, node_row}];
        const Light& top_right = nodes_[{column + 1, node_row}];
        const Light& bottom_left = nodes_[{column, node_row + 1}];
        const Light& bottom_right = nodes_[{column + 1, node_row + 1}];
        const Point corner{column * spacing_, node_row * spacing_};
        const Rect square = overlap({corner.x, corner.y, corner.x + spacing_, corner.y + spacing_}, pixels.bounds());
        if (square.empty() || std::max({top_left[3], top_right[3], bottom_left[3], bottom_right[3]}) < 1) continue;
        damage.add(grid_.cells_of(square));
        const std::array corners{top_left, top_right, bottom_left, bottom_right};
        paint_in_tiles(pixels, square,
                       [=, columns = static_cast<float>(square.width())](std::uint32_t pixel, Vec2 offset) {
                           const std::uint32_t brighter = lit(pixel, corners, offset * fraction_per_pixel);
                           return offset.x < columns ? brighter : pixel;
                       });
    }
}

}  // namespace sandglyph::detail
