#pragma once

#include "paint/cell_enlarger.hpp"
#include "paint/word_relief.hpp"
#include "simulation/sand_view.hpp"

namespace sandglyph::detail {

/// Paints what stands of a word, and the light that passes over it.
class StandingPainter {
public:
    /// `bounds` are as for a WordRelief.
    StandingPainter(Grid grid, Rect bounds, const Options& options, ThreadPool pool);

    /// Returns the cells that may look different.
    Rect update(const SandView& sand);
    /// The cells that `paint` may change.
    [[nodiscard]] Rect reach() const { return grown(relief_.area(), enlarger_.blur()); }
    [[nodiscard]] int side_depth() const { return relief_.side_depth(); }
    void paint(Array2D<Colour>& pixels, Rect area) const;

private:
    /// A band of light that leans, in pixels.
    struct Band {
        static constexpr float lean = 0.45F;

        Rect area;         ///< empty while there is no shine
        float centre = 0;  ///< in row 0
        float half_width = 1;
    };

    [[nodiscard]] Band band_of(const SandView& sand) const;
    void paint_shine(Array2D<Colour>& pixels, Rect area) const;

    Grid grid_;
    float shine_;
    CellEnlarger enlarger_;
    WordRelief relief_;
    Rect area_;  ///< in pixels
    Band band_;
};

}  // namespace sandglyph::detail
