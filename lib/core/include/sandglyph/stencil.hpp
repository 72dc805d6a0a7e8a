#pragma once

#include <sandglyph/error.hpp>
#include <sandglyph/options.hpp>
#include <sandglyph/types.hpp>

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace sandglyph {

namespace detail {
struct Artwork;
struct StencilInternals;
}  // namespace detail

/// A shape sampled onto the grid of grains. The grid starts at the canvas's bottom left corner.
class Stencil {
public:
    /// Samples `pixels`, rows from the top, as they lie in `area` of the canvas.
    /// Uses the options `grain`, `auto_grain`, `threshold`, `smooth_edges` and `finish`.
    /// Throws Error if the canvas is past the limits or no cell holds a grain.
    Stencil(Size canvas, Rect area, std::span<const Colour> pixels, const Options& options = {});

    /// The canvas's size is in pixels.
    [[nodiscard]] Size canvas() const { return canvas_; }
    /// The side of a cell, in pixels.
    [[nodiscard]] int grain() const { return grain_; }
    /// The canvas, in cells.
    [[nodiscard]] Size grid() const;
    /// The smallest rectangle of cells that holds every grain.
    [[nodiscard]] Rect bounds() const { return bounds_; }
    [[nodiscard]] std::size_t grain_count() const { return grain_count_; }
    /// The colour of a cell's grain, with its coverage as alpha; `transparent` where there is none.
    [[nodiscard]] Colour at(Point cell) const {
        if (cell.x < sampled_.left || cell.x >= sampled_.right || cell.y < sampled_.top || cell.y >= sampled_.bottom)
            return transparent;
        return cells_[static_cast<std::size_t>((cell.y - sampled_.top) * std::ptrdiff_t{sampled_.width()} +
                                               (cell.x - sampled_.left))];
    }

    /// Moves the shape some cells across and down. Throws Error if a grain would leave the grid.
    [[nodiscard]] Stencil moved_by(Point cells) const;

private:
    friend struct detail::StencilInternals;

    Size canvas_;
    int grain_ = 1;
    Rect sampled_;
    Rect bounds_;
    Rect lettering_;               ///< the cells that are text, and not a picture
    bool reads_leftward_ = false;  ///< of text that has no marks
    std::size_t grain_count_ = 0;
    std::vector<Colour> cells_;
    std::vector<std::uint16_t> marks_;  ///< for each of those, its turn in a text that comes in parts; or empty
    std::shared_ptr<const detail::Artwork> artwork_;  ///< kept only for a clean finish
};

}  // namespace sandglyph
