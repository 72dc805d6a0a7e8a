#include "paint/backdrop.hpp"

#include "base/blend.hpp"
#include "base/grid.hpp"
#include "base/random.hpp"
#include "base/shade.hpp"
#include "base/vectorised.hpp"
#include "grains/weather.hpp"
#include "ground/floor.hpp"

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
        const auto colour = std::bit_cast<Colour>(warmed(bits_of(stencil.at(cell)), 0.25F));
        sum = {sum[0] + colour.r, sum[1] + colour.g, sum[2] + colour.b};
    });
    Channels glow{};
    std::ranges::transform(sum, glow.begin(), [&](double channel) {
        const auto mean = static_cast<float>(channel / static_cast<double>(stencil.grain_count()));
        return mean * mix(mean / 255, 1, 0.35F);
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
    if (!options.draw_background) return {};
    const Size canvas = stencil.canvas();
    const Grid grid{canvas, stencil.grain()};
    const auto height = static_cast<float>(canvas.height);
    const Rect shape = grid.pixels_of(stencil.bounds());
    const int floor = floor_pixel_row(grid, options);
    const int lowest_sand_row = fades(options) ? shape.bottom : floor;
    const Vec2 centre = mix(to_vec2(shape.left, shape.top), to_vec2(shape.right, lowest_sand_row), 0.5F);
    const auto width = static_cast<float>(std::max(shape.width(), canvas.width / 2));
    const Channels glow = glow_colour(stencil);
    const Channels top = channels_of(options.background_top);
    const Channels bottom = channels_of(options.background_bottom);
    // A dark gradient has so few levels that it would show bands. Video encoders smooth away a dither of less than a
    // level, so the backdrop has a faint grain. A flat colour stays flat.
    const float graininess = top == bottom && options.glow == 0 ? 0 : 1.7F;
    const Random dither{0, Stream::dither};

    Array2D<Colour> backdrop{rect_of(canvas)};
    std::vector<Vec2> column_light(static_cast<std::size_t>(canvas.width));  // on the wall, and on the floor
    for (int x = 0; Vec2 & light : column_light) {
        light = {bell(x, centre.x, 0.6F * width), bell(x, centre.x - 0.05F * width, 0.72F * width)};
        ++x;
    }
    for (int y = 0; y < canvas.height; ++y) {
        const float down = static_cast<float>(y) / height;
        // The floor lies in a pool of light, and curves up into the wall with no edge between them.
        const float below = (static_cast<float>(y) - static_cast<float>(floor)) / height;
        const float on_floor = options.floor_height > 0 ? smoothstep(-0.175F, -0.085F, below) : 0;
        const Vec2 row_light{
            options.glow * bell(y, centre.y, 0.5F * height) * (1 - on_floor),
            3.3F * options.glow * on_floor * bell(y, static_cast<float>(floor) - 0.025F * height, 0.15F * height)};
        vectorised([=, row = &backdrop[{0, y}], columns = column_light.data()] {
            for (int x = 0; x < canvas.width; ++x) {
                const float lit = row_light.x * columns[x].x + row_light.y * columns[x].y;
                // Video keeps colour only for each two by two pixels, and a grain as coarse as that compresses better.
                const std::uint32_t bits = dither.bits(x >> 1, y >> 1);
                const Channels noise{1.2F * signed_unit(bits), 0.8F * signed_unit(bits << 10U),
                                     1.4F * signed_unit(bits << 20U)};
                const auto channel = [&](std::size_t i) {
                    return std::uint32_t{
                               to_channel(mix(top[i], bottom[i], down) + lit * glow[i] + graininess * noise[i])}
                           << (8 * i);
                };
                store_bits(row + x, channel(0) | channel(1) | channel(2) | alpha_bits);
            }
        });
    }
    return backdrop;
}

}  // namespace sandglyph::detail
