#pragma once

#include "base/grid.hpp"
#include "base/plane.hpp"
#include "effect/air.hpp"
#include "paint/damage.hpp"

#include <array>
#include <vector>

namespace sandglyph::detail {

/// The light that grains in the air shed around them. It is gathered and blurred on a coarse lattice.
class Bloom {
public:
    Bloom(Grid grid, float strength);

    /// Adds the light to `pixels`, and the cells that it reaches to `damage`. `lead` is as in `Sand`.
    void paint(Plane<Colour>& pixels, Damage& damage, const Air& air, float lead);

private:
    using Light = std::array<float, 4>;  ///< premultiplied, in levels

    void gather(const Air& air, float lead);
    void blur(Point stride);
    void paint_between(Plane<Colour>& pixels, Damage& damage, int node_row);

    Grid grid_;
    int spacing_;  ///< pixels between nodes
    float gain_;
    Plane<Light> nodes_;
    Plane<Light> blurred_;
};

}  // namespace sandglyph::detail
