#include <sandglyph/picture.hpp>

#include "base/blend.hpp"
#include "base/rects.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>
#include <cstdint>

namespace sandglyph {
namespace {

bool all_opaque(std::span<const Colour> pixels) {
    std::uint8_t common_bits = 255;
    for (const Colour& pixel : pixels) common_bits &= pixel.a;
    return common_bits == 255;
}

}  // namespace

void copy_straight(std::span<Colour> out, const Picture& picture, Rect area) {
    if (out.size() != picture.pixels.size()) throw Error{"the buffer is not the size of the picture"};
    const Rect whole = detail::rect_of(picture.size);
    area = detail::overlap(area, whole);
    if (area.empty()) return;
    for (int y = area.top; y < area.bottom; ++y) {
        const std::size_t offset = detail::offset_in(whole, {area.left, y});
        const auto from = picture.pixels.subspan(offset, static_cast<std::size_t>(area.width()));
        const auto to = out.subspan(offset, from.size());
        if (all_opaque(from)) {
            std::copy(from.begin(), from.end(), to.begin());
        } else {
            std::ranges::transform(from, to.begin(), detail::straightened);
        }
    }
}

}  // namespace sandglyph
