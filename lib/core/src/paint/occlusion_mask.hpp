#pragma once

#include "base/array_2d.hpp"
#include "paint/projection.hpp"

#include <array>
#include <vector>

namespace sandglyph::detail {

/// The pixels that a cell covers in one view, and which pixels the cells that were marked have covered so far.
class OcclusionMask {
public:
    /// Prepares the mask for a view, with no pixel covered.
    void reset(const Projection& projection, Size picture);

    /// Whether any pixel is still uncovered of the cell whose centre shows at `middle`.
    [[nodiscard]] bool shows(Vector middle) const;
    /// Covers the pixels of the cell whose centre shows at `middle`.
    void mark(Vector middle);
    /// Lays a colour with straight alpha over all the pixels of the cell whose centre shows at `middle`.
    void tint(Array2D<Colour>& pixels, Vector middle, Colour colour) const;

private:
    /// A cell's centre is rounded to this many positions across a pixel, and as many down.
    static constexpr int subpixels = 4;

    struct Span {
        int left = 0;
        int right = 0;
    };

    /// Calls `visit(y, left, right)` for each row within the picture, until it returns true. Returns whether it did.
    template <typename Visit>
    bool any_row(Vector middle, Visit&& visit) const;

    Size picture_;
    int reach_ = 0;                  ///< how many rows a cell covers above its centre, and below
    Array2D<Span> spans_;            ///< a cell's outline as a span for each row, for each subpixel position
    Array2D<std::uint8_t> covered_;  ///< a bit for each pixel
};

}  // namespace sandglyph::detail
