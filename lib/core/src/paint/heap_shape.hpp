#pragma once

#include "base/random.hpp"
#include "paint/lattice.hpp"

#include <sandglyph/options.hpp>

#include <span>
#include <vector>

namespace sandglyph::detail {

/// Turns a flat pile's outline into a round heap, seen from a little above, and lights it.
///
/// The heap is the union of a cone under each point of the outline, with its creases rounded and its faces roughened.
/// All of it, the avalanches too, follows from the outline alone. So it needs no state, and is still when the pile is.
/// Lengths are in cells.
class HeapShape {
public:
    /// A step toward the viewer is drawn as this much of a step down.
    static constexpr float tilt = 0.25F;
    /// How far below the floor the cones are followed, in pt. Shadows and stray grains reach as far as they do.
    static constexpr float skirt = 70;

    HeapShape(Size grid, const Options& options);

    /// `depths` has the number of grains in each column of cells. A heap that is `walled` keeps within its outline.
    void update(std::span<const int> depths, bool walled);

    /// The cells that the heap, its stray grains and its shadow can reach. The lattices mean nothing outside it.
    [[nodiscard]] Rect area() const { return light_.pixels_between(nodes_); }
    [[nodiscard]] float floor() const { return floor_; }

    [[nodiscard]] bool empty() const { return highest_ == 0; }

    // These have a value for each column of nodes.
    /// The row of the heap's upper outline.
    [[nodiscard]] std::span<const float> tops() const { return tops_; }
    /// The row of its base, which lies before the pile.
    [[nodiscard]] std::span<const float> feet() const { return feet_; }
    /// From 0 to 1, by how much sand lies near.
    [[nodiscard]] std::span<const float> bulks() const { return bulks_; }
    /// How far avalanches have carried the surface down.
    [[nodiscard]] std::span<const float> slides() const { return slides_; }

    /// The level of light on the surface that a cell shows.
    [[nodiscard]] const Lattice& light() const { return light_; }
    /// The heap's height in pt over the point of the floor that a cell would show. It is negative outside the heap.
    [[nodiscard]] const Lattice& footprint() const { return footprint_; }
    /// The opacity of the heap's shadow. Like the footprint, it has nodes only where a floor is seen.
    [[nodiscard]] const Lattice& shadow() const { return shadow_; }

private:
    void measure_columns(std::span<const int> depths);
    void raise_cones(int row);
    void soften_creases(int row);
    void roughen(int row);
    void light_row(int row);
    void project(int column);
    void find_outline();
    void find_footprint();
    /// By how many nodes the shadow reaches further to the right than the heap.
    [[nodiscard]] float shadow_reach() const;
    void cast_shadow();
    /// How far a cone has fallen in a row, some columns aside from its tip.
    [[nodiscard]] float drop_at(int row, int columns) const;
    [[nodiscard]] float depth_of(int row) const { return static_cast<float>(row) * row_spacing_; }

    float point_;  ///< cells in a pt
    float floor_;
    bool floor_is_seen_;
    float slope_;
    float strength_;
    float avalanches_;
    float shadows_;
    float strays_;
    Random random_;
    Lattice light_;
    Lattice footprint_;
    Lattice shadow_;
    float spacing_;
    float row_spacing_;
    std::vector<float> outline_;  ///< the pile's height in each column of nodes
    std::vector<float> broad_outline_;
    std::vector<float> tops_;
    std::vector<float> feet_;
    std::vector<float> bulks_;
    std::vector<float> slides_;
    float highest_ = 0;
    Rect nodes_;

    // The half of the heap that faces the viewer, in rows from its middle to its base, as if seen from straight above.
    int rows_ = 0;
    Array2D<float> heights_;
    Array2D<float> levels_;
    Array2D<float> scratch_;  ///< three rows, with a margin
};

}  // namespace sandglyph::detail
