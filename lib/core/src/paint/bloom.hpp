#pragma once

#include "base/array_2d.hpp"
#include "base/grid.hpp"
#include "grains/airborne_grains.hpp"
#include "paint/damage.hpp"

#include <array>

namespace sandglyph::detail {

/// The light that grains in the air, or cells that glow, shed around them. It is gathered and blurred on a coarse
/// lattice.
class Bloom {
public:
    Bloom(Grid grid, float strength);

    /// How many pixels from its cell light can be seen.
    [[nodiscard]] int reach() const { return (blur_reach + 2) * spacing_; }

    /// Gathers the light of one cell, whose alpha is its strength.
    void shed(Vec2 cell, Colour colour, float times = 1) {
        const Point node{round_to_int(cell.x * nodes_per_cell_), round_to_int(cell.y * nodes_per_cell_)};
        if (!contains(nodes_.bounds(), node)) return;
        // Each channel is squared, which deepens the colour, as the glow of a thing is deeper than the thing.
        const auto part = [&](int level) { return times * gain_ * static_cast<float>(level * level * colour.a) / 255; };
        lit_ = joined(lit_, rect_of(node));
        Light& light = nodes_[node];
        light = {light[0] + part(colour.r), light[1] + part(colour.g), light[2] + part(colour.b), 0};
    }
    /// Adds the light that was gathered to `pixels`, and the cells that it reaches to `damage`, and forgets it.
    void paint(Array2D<Colour>& pixels, Damage& damage);
    /// Gathers the light of every grain in the air, and paints it. `tick_fraction` is as in a SandView.
    void paint(Array2D<Colour>& pixels, Damage& damage, const AirborneGrains& air, float tick_fraction);

private:
    using Light = std::array<float, 4>;  ///< premultiplied, in levels

    static constexpr int blur_reach = 4;  ///< in nodes

    void blur(Point stride);
    void paint_between(Array2D<Colour>& pixels, Damage& damage, int node_row);

    Grid grid_;
    int spacing_;  ///< pixels between nodes
    float nodes_per_cell_;
    float gain_;
    Array2D<Light> nodes_;
    Array2D<Light> blurred_;
    Rect lit_;  ///< Outside these nodes, both arrays are dark.
};

}  // namespace sandglyph::detail
