#include "show/backdrop.hpp"

#include "base/blend.hpp"
#include "base/pixels.hpp"
#include "base/vectorised.hpp"

#include <algorithm>
#include <cmath>

namespace sandglyph::detail {

// The picture is cropped first, since a long strip would be huge if it were all scaled.
Array2D<Colour> covering(Size canvas, Size size, std::span<const Colour> pixels) {
    if (rect_of(size).empty() || pixels.size() != area_of(rect_of(size)))
        throw Error{"the picture's pixels do not match its size"};
    const double scale = std::min(1.0 * size.width / canvas.width, 1.0 * size.height / canvas.height);
    const auto seen = [&](int side) { return std::max(1, static_cast<int>(std::lround(side * scale))); };
    const Rect part{0, 0, seen(canvas.width), seen(canvas.height)};
    Array2D<Colour> middle{moved_by(part, {(size.width - part.right) / 2, (size.height - part.bottom) / 2})};
    for_each_point(middle.bounds(), [&](Point point) {
        const Colour pixel = pixels[offset_in(rect_of(size), point)];
        middle[point] = blend({}, opaque(pixel), opacity_of(pixel));
    });
    Array2D<Colour> covered = resampled(middle, rect_of(canvas));
    for (Colour& pixel : covered.values()) pixel = opaque(pixel);
    return covered;
}

Picture Compositor::draw(const Picture& sand, std::span<const Colour> backdrop, bool backdrop_changed) {
    const bool is_new = whole_ != rect_of(sand.size);
    whole_ = rect_of(sand.size);
    pixels_.resize(sand.pixels.size());
    const std::span<const Rect> changed = is_new || backdrop_changed ? std::span{&whole_, 1} : sand.changed;
    for (const Rect area : changed) {
        for (int y = area.top; y < area.bottom; ++y) {
            const std::size_t first = offset_in(whole_, {area.left, y});
            // An export has straight alpha, so this goes by way of that too, to round in the same way.
            vectorised([out = pixels_.data() + first, behind = backdrop.data() + first,
                        above = sand.pixels.data() + first, count = area.width()] {
                for (int i = 0; i < count; ++i) {
                    const std::uint32_t grain = straightened(bits_at(above + i));
                    store_bits(out + i, blend(bits_at(behind + i), grain | alpha_bits, opacity_of(grain)));
                }
            });
        }
    }
    return {sand.size, pixels_, changed};
}

}  // namespace sandglyph::detail
