#pragma once

#include "base/array_2d.hpp"
#include "base/maths.hpp"
#include "base/units.hpp"
#include "paint/pixel_run.hpp"

#include <bit>

namespace sandglyph::detail {

/// The pixels between the nodes of a canvas's lattices, or the cells between a grid's: about 4 pt, and a power of two.
[[nodiscard]] inline int lattice_spacing(Size size, int min = 4) {
    return static_cast<int>(
        std::bit_floor(static_cast<unsigned>(std::clamp(round_to_int(5.6F * point_size(size)), min, 16))));
}

/// A smooth value such as a light or a shadow for each pixel of a canvas, kept only at every few. It serves for a
/// grid's cells too.
class Lattice {
public:
    Lattice() = default;
    Lattice(Size size, int spacing) : nodes{bounds_for(size, spacing)}, spacing_{spacing} {}
    explicit Lattice(Size canvas) : Lattice{canvas, lattice_spacing(canvas)} {}

    [[nodiscard]] static Rect bounds_for(Size size, int spacing) {
        return {0, 0, size.width / spacing + 2, size.height / spacing + 2};
    }

    [[nodiscard]] int spacing() const { return spacing_; }

    /// The pixels that lie between some nodes.
    [[nodiscard]] Rect pixels_between(Rect area) const {
        return {area.left * spacing_, area.top * spacing_, (area.right - 1) * spacing_, (area.bottom - 1) * spacing_};
    }

    /// Interpolates the value of each pixel of a run. Returns the first, or null if none would be above `min`.
    [[nodiscard]] const float* sample(PixelRun::Each<float>& buffer, PixelRun run, float min) const {
        const int shift = std::countr_zero(static_cast<unsigned>(spacing_));
        const Point first{run.x >> shift, run.y >> shift};
        const int count = ((run.x + run.count - 1) >> shift) - first.x + 1;
        const float* const above = &nodes[first];
        const float* const below = above + nodes.bounds().width();
        const float down = static_cast<float>(run.y & (spacing_ - 1)) / static_cast<float>(spacing_);
        PixelRun::Each<float> between;
        float* const row = between.data();
        int any = 0;
        for (int node = 0; node <= count; ++node) {
            row[node] = mix(above[node], below[node], down);
            any |= row[node] > min ? 1 : 0;
        }
        if (any == 0) return nullptr;
        switch (spacing_) {
            case 1: spread<1>(buffer.data(), row, count); break;
            case 2: spread<2>(buffer.data(), row, count); break;
            case 4: spread<4>(buffer.data(), row, count); break;
            case 8: spread<8>(buffer.data(), row, count); break;
            default: spread<16>(buffer.data(), row, count);
        }
        return buffer.data() + (run.x & (spacing_ - 1));
    }

    Array2D<float> nodes;  ///< Node (0, 0) lies on pixel (0, 0).

private:
    template <int Spacing>
    static void spread(float* out, const float* row, int count) {
        for (std::ptrdiff_t node = 0; node < count; ++node) {
            for (int pixel = 0; pixel < Spacing; ++pixel)
                out[node * Spacing + pixel] = mix(row[node], row[node + 1], static_cast<float>(pixel) / Spacing);
        }
    }

    int spacing_ = 2;
};

}  // namespace sandglyph::detail
