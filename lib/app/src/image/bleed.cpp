#include "app/image/bleed.hpp"

#include "base/maths.hpp"
#include "base/rects.hpp"

namespace sandglyph::app {
namespace {

using namespace detail;

constexpr int block_side = 2;

/// A sum of colours, each weighted by its alpha.
struct Sum {
    int r = 0;
    int g = 0;
    int b = 0;
    int weight = 0;

    void add(Colour colour) {
        *this = {r + colour.r * colour.a, g + colour.g * colour.a, b + colour.b * colour.a, weight + colour.a};
    }
    [[nodiscard]] Colour clear_mean() const {
        const auto mean = [&](int channel) { return static_cast<std::uint8_t>(channel / weight); };
        return {mean(r), mean(g), mean(b), 0};
    }
};

}  // namespace

void bleed_colours(Image& image) {
    const Size size = image.size();
    for_each_point({0, 0, divide_up(size.width, block_side), divide_up(size.height, block_side)}, [&](Point index) {
        const Point corner{index.x * block_side, index.y * block_side};
        const Rect block = overlap({corner.x, corner.y, corner.x + block_side, corner.y + block_side}, image.bounds());
        Sum sum;
        for_each_point(block, [&](Point pixel) { sum.add(image[pixel]); });
        if (sum.weight == 0) return;
        for_each_point(block, [&](Point pixel) {
            if (image[pixel].a == 0) image[pixel] = sum.clear_mean();
        });
    });
}

}  // namespace sandglyph::app
