#include "export/png.hpp"

#include <sandglyph/error.hpp>

#include <png.h>

namespace sandglyph::player {

std::string encode_png(Size size, std::span<const Colour> pixels) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = static_cast<png_uint_32>(size.width);
    png.height = static_cast<png_uint_32>(size.height);
    png.format = PNG_FORMAT_RGBA;
    png.flags = PNG_IMAGE_FLAG_FAST;

    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(png);
    std::string bytes(length, '\0');
    if (png_image_write_to_memory(&png, bytes.data(), &length, 0, pixels.data(), 0, nullptr) == 0) {
        throw Error{std::string{"the PNG cannot be encoded: "} + png.message};
    }
    bytes.resize(length);
    return bytes;
}

}  // namespace sandglyph::player
