#include "paint/backdrop.hpp"

#include "base/blend.hpp"
#include "base/random.hpp"
#include "base/vectorised.hpp"
#include "grains/weather.hpp"

#include <array>

namespace sandglyph::detail {
namespace {

using Channels = std::array<float, 3>;

Channels channels_of(Colour colour) {
    return {static_cast<float>(colour.r), static_cast<float>(colour.g), static_cast<float>(colour.b)};
}

/// The shape's mean colour, deepened as a glow of it would be.
Channels glow_colour(const Stencil& stencil) {
    std::array<double, 3> sum{};
    for_each_point(stencil.bounds(), [&](Point cell) {
        const Colour colour = stencil.at(cell);
        sum = {sum[0] + colour.r, sum[1] + colour.g, sum[2] + colour.b};
    });
    Channels glow{};
    std::ranges::transform(sum, glow.begin(), [&](double channel) {
        const auto mean = static_cast<float>(channel / static_cast<double>(stencil.grain_count()));
        return mean * mean / 255;
    });
    return glow;
}

/// A bell that is 1 at `centre` and about a quarter at `radius` from it.
float bell(int position, float centre, float radius) {
    const float distance = (static_cast<float>(position) - centre) / radius;
    const float root = 1 / (1 + 0.4F * distance * distance);
    return root * root * root * root;
}

}  // namespace

Array2D<Colour> paint_backdrop(const Stencil& stencil, const Options& options) {
    const Size grid = stencil.grid();
    Array2D<Colour> backdrop{rect_of(grid), transparent};
    if (!options.draw_background) return backdrop;

    const Rect shape = stencil.bounds();
    const int foot = fades(options) ? shape.bottom : grid.height;  // the lowest row that the sand will reach
    const Vector centre = mix(to_vector({shape.left, shape.top}), to_vector({shape.right, foot}), 0.5F);
    const Vector radius = to_vector({std::max(shape.width(), grid.width / 2), grid.height});
    const Channels glow = glow_colour(stencil);
    const Channels top = channels_of(options.background_top);
    const Channels bottom = channels_of(options.background_bottom);
    const Random dither{0, Stream::dither};

    std::vector<float> column_glow(static_cast<std::size_t>(grid.width));
    for (int x = 0; x < grid.width; ++x) column_glow[static_cast<std::size_t>(x)] = bell(x, centre.x, 0.6F * radius.x);
    for (int y = 0; y < grid.height; ++y) {
        const float down = static_cast<float>(y) / static_cast<float>(grid.height);
        const float row_glow = options.glow * bell(y, centre.y, 0.5F * radius.y);
        vectorised([=, row = &backdrop[{0, y}], glows = column_glow.data()] {
            for (int x = 0; x < grid.width; ++x) {
                const float lit = row_glow * glows[x];
                // A dark gradient has so few levels that it would show bands. Dither of under half a level
                // leaves a flat colour flat.
                const float noise = 0.49F * signed_unit(dither.bits(x, y));
                const auto channel = [&](std::size_t i) {
                    return std::uint32_t{to_channel(mix(top[i], bottom[i], down) + lit * glow[i] + noise)} << (8 * i);
                };
                store_bits(row + x, channel(0) | channel(1) | channel(2) | alpha_bits);
            }
        });
    }
    return backdrop;
}

}  // namespace sandglyph::detail
