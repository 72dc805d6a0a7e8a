#pragma once

#include "base/array_2d.hpp"
#include "paint/projection.hpp"

#include <array>
#include <vector>

namespace sandglyph::detail {

/// The pixels that a cell covers in one view, and which pixels the cells that were marked have covered so far.
class OcclusionMask {
public:
    /// Forgets the marks.
    void reset(const Projection& projection, Size picture);

    /// Each takes the pixel of a cell's middle. This says whether any of its pixels is not covered.
    [[nodiscard]] bool shows(Vector middle) const;
    void mark(Vector middle);
    /// Lays one colour with straight alpha over them all.
    void tint(Array2D<Colour>& pixels, Vector middle, Colour colour) const;

private:
    /// A middle is rounded to this many places across a pixel, and as many down.
    static constexpr int subpixels = 4;

    struct Span {
        int left = 0;
        int right = 0;
    };

    /// Calls `visit(y, left, right)` for each row within the picture, until it returns true. Returns whether it did.
    template <typename Visit>
    bool any_row(Vector middle, Visit&& visit) const;

    Size picture_;
    int reach_ = 0;                  ///< rows above the middle, and below
    Array2D<Span> spans_;            ///< a row of them for each place
    Array2D<std::uint8_t> covered_;  ///< a bit for each pixel
};

}  // namespace sandglyph::detail
