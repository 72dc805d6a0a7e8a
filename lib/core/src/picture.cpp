#include <sandglyph/picture.hpp>

#include "base/rects.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>
#include <cstdint>

namespace sandglyph {
namespace {

Colour straight(Colour pixel) {
    if (pixel.a == 0 || pixel.a == 255) return pixel;
    const auto divided = [&](int channel) {
        return static_cast<std::uint8_t>(std::min(255, (channel * 255 + pixel.a / 2) / pixel.a));
    };
    return {divided(pixel.r), divided(pixel.g), divided(pixel.b), pixel.a};
}

}  // namespace

void copy_straight(std::span<Colour> out, const Picture& picture, Rect area) {
    if (out.size() != picture.pixels.size()) throw Error{"the buffer is not the size of the picture"};
    const Rect whole = detail::rect_of(picture.size);
    detail::for_each_point(detail::overlap(area, whole), [&](Point point) {
        const std::size_t offset = detail::offset_in(whole, point);
        out[offset] = straight(picture.pixels[offset]);
    });
}

}  // namespace sandglyph
