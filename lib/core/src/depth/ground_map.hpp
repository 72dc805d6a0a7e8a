#pragma once

#include "depth/maps.hpp"
#include "simulation/sand_view.hpp"

namespace sandglyph::detail {

/// The sand that lies on the stage, at each node: the dune on the ground, or the drifts of a bed.
/// Its two axes are x and z on the ground, and x and y in a bed.
class GroundMap {
public:
    /// The height is in cells. Fresh sand has come from the shape, and has that colour and no ripples.
    enum Channel : std::size_t { slope_u, slope_v, height, openness, red, green, blue, fresh };

    GroundMap(Size grid, const Options& options);

    /// `depth` is that of the solid.
    void update(const SandView& sand, float depth);

    [[nodiscard]] const Array2D<Texel>& texels() const { return texels_; }
    [[nodiscard]] float nodes_per_cell() const { return 1 / node_size_; }

private:
    void heap(const Dune& dune);
    void shade_foot(const StandingGrains& standing, float depth);
    void scour(const StandingGrains& standing, float depth);
    void pack(const Dune* dune);

    bool is_bed_;
    float node_size_;
    float point_;  ///< cells in a pt
    int floor_row_;
    Array2D<float> heights_;
    Array2D<float> openness_;
    std::array<Array2D<float>, 4> scratch_;
    Array2D<Texel> texels_;
};

}  // namespace sandglyph::detail
