#pragma once

#include "base/array_2d.hpp"
#include "base/vectorised.hpp"
#include "paint/pixel_tiles.hpp"
#include "paint/projection.hpp"

#include <array>

namespace sandglyph::detail {

/// The pixels that a cell covers in one view, and which pixels the cells that were marked have covered so far.
class OcclusionMask {
public:
    /// Prepares the mask for a view, with no pixel covered.
    void reset(const Projection& projection, Size picture);

    // The rest are inline, so that they are compiled with the loops that call them for every cell.

    /// Whether any pixel is still uncovered of the cell whose centre shows at `middle`.
    [[nodiscard]] bool shows(Vec2 middle) const {
        return any_row(middle, [&](int y, int left, int right) {
            for (int x = left; x < right; x += bits_at_once) {
                if ((bits_from(x, right) & ~load_eight(&covered_[{x / 8, y}])) != 0) return true;
            }
            return false;
        });
    }

    /// Covers the pixels of the cell whose centre shows at `middle`.
    void mark(Vec2 middle) {
        any_row(middle, [&](int y, int left, int right) {
            for (int x = left; x < right; x += bits_at_once) {
                const std::uint64_t eight = load_eight(&covered_[{x / 8, y}]) | bits_from(x, right);
                std::memcpy(&covered_[{x / 8, y}], &eight, sizeof eight);
            }
            return false;
        });
    }

    /// Lays a colour with straight alpha over all the pixels of the cell whose centre shows at `middle`.
    void tint(Array2D<Colour>& pixels, Vec2 middle, Colour colour) const {
        const Rect area = overlap({round_to_int(middle.x - extent_.x), round_to_int(middle.y - extent_.y),
                                   round_to_int(middle.x + extent_.x), round_to_int(middle.y + extent_.y)},
                                  pixels.bounds());
        const Vec2 first = centre_of({area.left, area.top}) - middle;
        const FlatTint laid_over{bits_of(colour), opacity_of(colour)};
        paint_in_tiles(pixels, area, [=, strips = strips_](std::uint32_t pixel, Vec2 offset) {
            const auto across = [at = first + offset](Vec2 strip) { return std::abs(dot(at, strip)); };
            const std::uint32_t tinted = laid_over(pixel);
            return std::max(std::max(across(strips[0]), across(strips[1])), across(strips[2])) <= 1 ? tinted : pixel;
        });
    }

private:
    /// A cell's centre is rounded to this many positions across a pixel, and as many down.
    static constexpr int subpixels = 4;

    /// As many bits as one load holds, wherever in a byte they start.
    static constexpr int bits_at_once = 56;

    [[nodiscard]] static std::uint64_t bits_from(int first, int end) {
        return ((std::uint64_t{1} << std::min(end - first, bits_at_once)) - 1) << (first % 8);
    }

    struct Span {
        int left = 0;
        int right = 0;
    };

    /// Calls `visit(y, left, right)` for each row within the picture, until it returns true. Returns whether it did.
    template <typename Visit>
    bool any_row(Vec2 middle, Visit&& visit) const {
        const Point pixel{floor_to_int(middle.x), floor_to_int(middle.y)};
        const auto subpixel_of = [](float within) {
            return std::min(static_cast<int>(within * subpixels), subpixels - 1);
        };
        const Span* const spans = &spans_[{
            0, subpixel_of(middle.y - to_vec2(pixel).y) * subpixels + subpixel_of(middle.x - to_vec2(pixel).x)}];
        for (int y = std::max(pixel.y - reach_, 0), end = std::min(pixel.y + reach_ + 1, picture_.height); y < end;
             ++y) {
            const Span span = spans[y - pixel.y];
            if (visit(y, std::max(pixel.x + span.left, 0), std::min(pixel.x + span.right, picture_.width))) return true;
        }
        return false;
    }

    Size picture_;
    Vec2 extent_;                 ///< how far a cell reaches from its centre, across and down
    std::array<Vec2, 3> strips_;  ///< the normal of each strip of its outline, scaled so that the edges are at 1 and -1
    int reach_ = 0;               ///< how many rows a cell covers above its centre, and below
    Array2D<Span> spans_;         ///< a cell's outline as a span for each row, for each subpixel position
    Array2D<std::uint8_t> covered_;  ///< a bit for each pixel
};

}  // namespace sandglyph::detail
