#include "output/image.hpp"

#include "base/blend.hpp"

#include <sandglyph/error.hpp>

#include <png.h>

#include <array>
#include <cmath>

namespace player {

using namespace sandglyph;
using namespace sandglyph::detail;

void follow(Image& image, const Picture& picture) {
    if (image.bounds() != rect_of(picture.size)) {
        image = Image{rect_of(picture.size)};
        copy_straight(image.values(), picture, image.bounds());
        return;
    }
    for (const Rect area : picture.changed) copy_straight(image.values(), picture, area);
}

// Squares are averaged, as light roughly is: a mean of the sRGB values would dim the thin streaks.
Image shrunk(const Image& image, int longest_side) {
    const int factor = divide_up(std::max(image.bounds().width(), image.bounds().height()), longest_side);
    Image small{{0, 0, divide_up(image.bounds().width(), factor), divide_up(image.bounds().height(), factor)}};
    for_each_point(small.bounds(), [&](Point to) {
        const Rect square =
            overlap({to.x * factor, to.y * factor, (to.x + 1) * factor, (to.y + 1) * factor}, image.bounds());
        std::array<float, 3> light{};
        float alpha = 0;
        for_each_point(square, [&](Point from) {
            const Colour pixel = image[from];
            const auto weighted = [&](int channel) { return static_cast<float>(channel * channel * pixel.a); };
            light = {light[0] + weighted(pixel.r), light[1] + weighted(pixel.g), light[2] + weighted(pixel.b)};
            alpha += static_cast<float>(pixel.a);
        });
        const auto mean = [&](float sum) { return to_channel(std::sqrt(sum / std::max(alpha, 1.0F))); };
        small[to] = {mean(light[0]), mean(light[1]), mean(light[2]),
                     to_channel(alpha / static_cast<float>(area_of(square)))};
    });
    return small;
}

std::string encode_png(const Image& image) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = static_cast<png_uint_32>(image.bounds().width());
    png.height = static_cast<png_uint_32>(image.bounds().height());
    png.format = PNG_FORMAT_RGBA;
    png.flags = PNG_IMAGE_FLAG_FAST;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.values().data(), 0, nullptr) == 0) {
        throw Error{std::string{"the PNG cannot be encoded: "} + png.message};
    }
    bytes.resize(size);
    return bytes;
}

}  // namespace player
