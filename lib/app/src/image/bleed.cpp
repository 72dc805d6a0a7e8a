#include "app/image/bleed.hpp"

#include "base/array_2d.hpp"
#include "base/maths.hpp"

namespace sandglyph::app {
namespace {

using namespace detail;

constexpr int block_side = 8;

/// A sum of colours, each weighted by its alpha.
struct Sum {
    int r = 0;
    int g = 0;
    int b = 0;
    int weight = 0;

    void add(Sum other) { *this = {r + other.r, g + other.g, b + other.b, weight + other.weight}; }
    void add(Colour colour) { add(Sum{colour.r * colour.a, colour.g * colour.a, colour.b * colour.a, colour.a}); }
    [[nodiscard]] Colour clear_mean() const {
        const auto mean = [&](int channel) { return static_cast<std::uint8_t>(channel / weight); };
        return {mean(r), mean(g), mean(b), 0};
    }
};

}  // namespace

void bleed_colours(Image& image) {
    const Rect bounds = image.bounds();
    Array2D<Sum> blocks{{0, 0, divide_up(bounds.width(), block_side), divide_up(bounds.height(), block_side)}};
    for_each_point(bounds, [&](Point pixel) {
        if (image[pixel].a != 0) blocks[{pixel.x / block_side, pixel.y / block_side}].add(image[pixel]);
    });
    for_each_point(blocks.bounds(), [&](Point block) {
        Sum nearby = blocks[block];
        if (nearby.weight == 0)
            for_each_point(overlap(grown(rect_of(block), 1), blocks.bounds()),
                           [&](Point other) { nearby.add(blocks[other]); });
        if (nearby.weight == 0) return;
        const Colour fill = nearby.clear_mean();
        const Point corner{block.x * block_side, block.y * block_side};
        for_each_point(overlap({corner.x, corner.y, corner.x + block_side, corner.y + block_side}, bounds),
                       [&](Point pixel) {
                           if (image[pixel].a == 0) image[pixel] = fill;
                       });
    });
}

}  // namespace sandglyph::app
