#pragma once

#include "base/array_2d.hpp"
#include "base/blend.hpp"
#include "base/compiler.hpp"

namespace sandglyph::detail {

/// Replaces each pixel of a short run with `painted(bits, x)`. It is also called for up to seven pixels past the run,
/// which it must return unchanged. Whole groups need no loop for the remainder, which would take most of the time.
template <typename Painted>
void for_each_in_groups(Array2D<Colour>& pixels, int y, int left, int right, const Painted painted) {
    constexpr int at_once = 8;
    const int width = pixels.bounds().right;
    Colour* const row = &pixels[{0, y}];
    for (; left < right && left + at_once <= width; left += at_once) {
        SANDGLYPH_NO_UNROLL
        for (int i = 0; i < at_once; ++i) store_bits(row + left + i, painted(bits_at(row + left + i), left + i));
    }
    for (; left < right; ++left) store_bits(row + left, painted(bits_at(row + left), left));
}

}  // namespace sandglyph::detail
