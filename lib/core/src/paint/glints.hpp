#pragma once

#include "base/grid.hpp"
#include "paint/damage.hpp"
#include "simulation/sand_view.hpp"

#include <optional>

namespace sandglyph::detail {

/// The grains that flash while a word stands. None is alight as a hold starts or ends, so a loop has no seam.
class Glints {
public:
    Glints(Grid grid, const Options& options);

    /// The moment within the hold that a view shows, in ticks; unset if it has no glints.
    [[nodiscard]] std::optional<float> time_of(const SandView& sand) const;
    /// Adds the cells that it paints over to `damage`.
    void paint(Array2D<Colour>& pixels, Damage& damage, const SandView& sand) const;

private:
    /// A star is smaller on thin strokes.
    void paint_star(Array2D<Colour>& pixels, Damage& damage, Point cell, float stroke, float brightness) const;

    Grid grid_;
    float per_tick_;
    Tick hold_;
    Random random_;
};

}  // namespace sandglyph::detail
