#pragma once

#include "base/array_2d.hpp"
#include "base/grid.hpp"
#include "paint/pixel_run.hpp"

#include <vector>

namespace sandglyph::detail {

/// Lays cells over pixels. Soft grains of two or three pixels get a smooth outline, and pores as fine as the pixels.
/// Others are sharp squares.
class CellEnlarger {
public:
    CellEnlarger(Grid grid, const Options& options);

    /// By how many cells the paint reaches past a cell.
    [[nodiscard]] int blur() const { return smooth_ ? 1 : 0; }

    /// `cells` are premultiplied, and must reach `blur` cells past those under `area` on every side.
    void paint(Array2D<Colour>& pixels, Rect area, const Array2D<Colour>& cells) const;

private:
    void paint_run(PixelRun run, const Array2D<Colour>& cells) const;
    void paint_smoothly(PixelRun run, const Array2D<Colour>& cells, bool all_opaque) const;

    Grid grid_;
    bool smooth_;
    bool crisp_;
    std::vector<std::uint8_t> pores_;  ///< by how many 256ths pixels are darkened; each row starts somewhere else in it
};

}  // namespace sandglyph::detail
