#include "app/image/image.hpp"

#include <sandglyph/error.hpp>

#include <png.h>

namespace sandglyph::player {

using namespace detail;

void update_image(Image& image, const Picture& picture) {
    if (image.bounds() != rect_of(picture.size)) {
        image = Image{rect_of(picture.size)};
        copy_straight(image.values(), picture, image.bounds());
        return;
    }
    for (const Rect area : picture.changed) copy_straight(image.values(), picture, area);
}

Image shrunk(const Image& image, int longest_side) {
    const Size size = size_of(image.bounds());
    return shrunk_by(divide_up(std::max(size.width, size.height), longest_side), size,
                     [&](Point pixel) { return image[pixel]; });
}

std::string encode_png(const Image& image) {
    return encode_png(size_of(image.bounds()), image.values());
}

std::string encode_png(Size extent, std::span<const Colour> pixels) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = static_cast<png_uint_32>(extent.width);
    png.height = static_cast<png_uint_32>(extent.height);
    png.format = PNG_FORMAT_RGBA;
    png.flags = PNG_IMAGE_FLAG_FAST;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&png, bytes.data(), &size, 0, pixels.data(), 0, nullptr) == 0) {
        throw Error{std::string{"the PNG cannot be encoded: "} + png.message};
    }
    bytes.resize(size);
    return bytes;
}

}  // namespace sandglyph::player
