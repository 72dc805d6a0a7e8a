#include "depth/maps.hpp"

namespace sandglyph::detail {

// Each pass takes the mean of three values, which lie twice as far apart as in the pass before. The rows are treated
// as one long one, which the margin allows.
void blur(Array2D<float>& map, Array2D<float>& scratch, int radius) {
    const Rect bounds = map.bounds();
    scratch.reshape(bounds);
    float* const values = map.values().data();
    float* const half = scratch.values().data();
    for (int reach = 0; reach < radius;) {
        const int stride = std::min(reach + 1, radius - reach);
        scratch.fill({bounds.left, bounds.top, bounds.right, bounds.top + 2}, 0);
        scratch.fill({bounds.left, bounds.bottom - 2, bounds.right, bounds.bottom}, 0);
        for_each_value(bounds, 1, [=](int i) { half[i] = values[i - stride] + values[i] + values[i + stride]; });
        for_each_value(bounds, stride, [=, rows = stride * bounds.width()](int i) {
            values[i] = (half[i - rows] + half[i] + half[i + rows]) * (1.0F / 9);
        });
        reach += stride;
    }
}

void resample(Batch<std::uint32_t>& out, Point first, int count, const Array2D<Colour>& picture, float scale) {
    assert(scale <= 1);
    vectorised([&out, &picture, first, count = static_cast<std::size_t>(count), scale] {
        const Rect bounds = picture.bounds();
        const auto tap_of = [&](std::size_t i) {
            return tap_at(bounds, centre_of({first.x + static_cast<int>(i), first.y}) * scale - Vec2{0.5F, 0.5F});
        };
        const Tap start = tap_of(0);
        const Colour* const above = picture.values().data() + start.offset;
        const Colour* const below = above + bounds.width();
        std::array<std::uint32_t, batch_size + 2> row;
        for (int x = 0, end = tap_of(count - 1).offset - start.offset + 2; x < end; ++x)
            row[static_cast<std::size_t>(x)] = blend(bits_at(above + x), bits_at(below + x), weight_of(start.down));

        Batch<int> columns;
        Batch<Weight> weights;
        for (std::size_t i = 0; i < count; ++i) {
            columns[i] = tap_of(i).offset - start.offset;
            weights[i] = weight_of(tap_of(i).across);
        }
        Batch<std::uint64_t> pairs;
        for (std::size_t i = 0; i < count; ++i) pairs[i] = load_eight(row.data() + columns[i]);
        for (std::size_t i = 0; i < count; ++i)
            out[i] =
                blend(static_cast<std::uint32_t>(pairs[i]), static_cast<std::uint32_t>(pairs[i] >> 32U), weights[i]);
    });
}

}  // namespace sandglyph::detail
