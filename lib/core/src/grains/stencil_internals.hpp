#pragma once

#include "base/array_2d.hpp"
#include "base/grid.hpp"

#include <sandglyph/stencil.hpp>

#include <optional>

namespace sandglyph::detail {

/// A shape's own pixels, with straight alpha, as they lay on the canvas before they were sampled into grains.
struct Artwork {
    Array2D<Colour> pixels;
};

/// Is thrown for a shape that is blank, or too small or faint to fill one grain.
class NoGrains : public Error {
public:
    using Error::Error;
};

// Marks number the parts of a text in reading order. They start after a drawing's turns, and a caption's come last.
inline constexpr std::uint16_t max_drawn_turns = 60;
inline constexpr std::uint16_t first_caption_mark = 0x8000;

/// Gives the project's libraries the part of a Stencil that is text. Only that part takes the `surface` option.
/// Other bounds have just that area of it measured and coloured.
struct StencilInternals {
    [[nodiscard]] static Rect& bounds(Stencil& stencil) { return stencil.bounds_; }
    [[nodiscard]] static Rect& lettering(Stencil& stencil) { return stencil.lettering_; }
    [[nodiscard]] static Rect lettering(const Stencil& stencil) { return stencil.lettering_; }
    [[nodiscard]] static bool& reads_leftward(Stencil& stencil) { return stencil.reads_leftward_; }
    [[nodiscard]] static bool reads_leftward(const Stencil& stencil) { return stencil.reads_leftward_; }
    [[nodiscard]] static const std::shared_ptr<const Artwork>& artwork(const Stencil& stencil) {
        return stencil.artwork_;
    }

    /// A grain's mark, or 0 if it has none.
    [[nodiscard]] static std::uint16_t mark(const Stencil& stencil, Point cell) {
        return stencil.marks_.empty() ? 0 : stencil.marks_[offset_in(stencil.sampled_, cell)];
    }
    [[nodiscard]] static std::uint16_t& mark(Stencil& stencil, Point cell) {
        stencil.marks_.resize(stencil.cells_.size());
        return stencil.marks_[offset_in(stencil.sampled_, cell)];
    }

    /// Takes a stencil that has a pixel for each of a grid's cells, and lays it on that grid's canvas.
    static void lay_on(Stencil& stencil, Grid grid) {
        stencil.canvas_ = grid.canvas;
        stencil.grain_ = grid.grain;
    }

    /// What `at` gives for each cell of an area.
    [[nodiscard]] static Array2D<Colour> cells(const Stencil& stencil, Rect area) {
        Array2D<Colour> cells{area, transparent};
        const Rect sampled = overlap(area, stencil.sampled_);
        for (int y = sampled.top; y < sampled.bottom && !sampled.empty(); ++y)
            std::copy_n(&stencil.cells_[offset_in(stencil.sampled_, {sampled.left, y})], sampled.width(),
                        &cells[{sampled.left, y}]);
        return cells;
    }
};

/// Samples the pixels of a text. Gives none, and does not throw, if they fill no grain.
[[nodiscard]] std::optional<Stencil> lettering_if_any(Size canvas, const Array2D<Colour>& pixels,
                                                      const Options& options);

/// A shape must have grains, so this row of them, too faint to see, stands for nothing.
[[nodiscard]] Stencil unseen_stencil(Size canvas, int grain);

/// The pixels of the canvas that a stencil's bounds cover.
[[nodiscard]] inline Rect pixel_bounds(const Stencil& stencil) {
    return overlap(Grid{stencil.canvas(), stencil.grain()}.pixels_of(stencil.bounds()), rect_of(stencil.canvas()));
}

}  // namespace sandglyph::detail
