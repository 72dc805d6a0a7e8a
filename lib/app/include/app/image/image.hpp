#pragma once

#include "base/array_2d.hpp"
#include "base/blend.hpp"

#include <sandglyph/picture.hpp>

#include <array>
#include <cmath>
#include <string>

namespace sandglyph::player {

/// Pixels with straight alpha, from the origin.
using Image = detail::Array2D<Colour>;

/// Brings `image` up to date with a picture. It must have been given every earlier picture, or none.
void update_image(Image& image, const Picture& picture);

/// The pixels that `pixel_at(point)` gives, made smaller by a whole factor.
/// Squares are averaged, as light roughly is: a mean of the sRGB values would dim thin streaks.
template <typename PixelAt>
[[nodiscard]] Image shrunk_by(int factor, Size size, PixelAt&& pixel_at) {
    using namespace detail;
    Image result{{0, 0, divide_up(size.width, factor), divide_up(size.height, factor)}};
    for_each_point(result.bounds(), [&](Point to) {
        if (factor == 1) return static_cast<void>(result[to] = pixel_at(to));
        const Rect square =
            overlap({to.x * factor, to.y * factor, (to.x + 1) * factor, (to.y + 1) * factor}, rect_of(size));
        std::array<float, 3> light{};
        float alpha = 0;
        for_each_point(square, [&](Point from) {
            const Colour pixel = pixel_at(from);
            const auto weighted = [&](int channel) { return static_cast<float>(channel * channel * pixel.a); };
            light = {light[0] + weighted(pixel.r), light[1] + weighted(pixel.g), light[2] + weighted(pixel.b)};
            alpha += static_cast<float>(pixel.a);
        });
        const auto mean = [&](float sum) { return to_channel(std::sqrt(sum / std::max(alpha, 1.0F))); };
        result[to] = {mean(light[0]), mean(light[1]), mean(light[2]),
                      to_channel(alpha / static_cast<float>(area_of(square)))};
    });
    return result;
}

/// The image made smaller by the least whole factor that leaves no side longer than `longest_side`.
[[nodiscard]] Image shrunk(const Image& image, int longest_side);

/// The bytes of a PNG file.
[[nodiscard]] std::string encode_png(const Image& image);
[[nodiscard]] std::string encode_png(Size extent, std::span<const Colour> pixels);

}  // namespace sandglyph::player
