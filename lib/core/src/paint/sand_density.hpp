#pragma once

#include "base/grid.hpp"
#include "paint/lattice.hpp"
#include "simulation/sand_view.hpp"

namespace sandglyph::detail {

/// How much sand is at each node of a canvas's Lattice: the fraction of the node's square that it would cover if it lay
/// side by side.
class SandDensity {
public:
    explicit SandDensity(Grid grid);

    void update(const SandView& sand);

    /// The grains in the air. It is zero outside `airborne_nodes`.
    [[nodiscard]] const Array2D<float>& airborne() const { return airborne_; }
    [[nodiscard]] Rect airborne_nodes() const { return airborne_nodes_; }
    /// The mean colour of the grains in the air.
    [[nodiscard]] Colour airborne_colour() const { return airborne_colour_; }
    /// The fraction of the grains in the air that hardly move, as they settle into the word or leave the pile.
    [[nodiscard]] float hovering() const { return hovering_; }
    /// The word. It is zero outside `standing_nodes`.
    [[nodiscard]] const Array2D<float>& standing() const { return standing_; }
    [[nodiscard]] Rect standing_nodes() const { return standing_nodes_; }

private:
    void gather_standing(const StandingGrains& word, Rect cells);
    void gather_airborne(const SandView& sand);
    /// The nodes that lie on some cells.
    [[nodiscard]] Rect nodes_on(Rect cells) const;

    Grid grid_;
    int spacing_;
    unsigned sample_stride_;  ///< One grain in this many stands for the rest.
    Array2D<float> airborne_;
    Array2D<float> standing_;
    Rect airborne_nodes_;
    Rect standing_nodes_;
    Colour airborne_colour_;
    float hovering_ = 0;
};

}  // namespace sandglyph::detail
