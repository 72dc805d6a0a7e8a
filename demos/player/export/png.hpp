#pragma once

#include "app/image/image.hpp"

#include <span>
#include <string>

namespace sandglyph::player {

/// Returns the bytes of a PNG file. The pixels have straight alpha.
[[nodiscard]] std::string encode_png(Size size, std::span<const Colour> pixels);

[[nodiscard]] inline std::string encode_png(const app::Image& image) {
    return encode_png(image.size(), image.pixels());
}

}  // namespace sandglyph::player
