#pragma once

#include "depth/ground_map.hpp"
#include "depth/shot.hpp"

namespace sandglyph::detail {

/// Paints the sand that lies near the shape: the rippled ground and the dune on it, or a bed.
class GroundPainter {
public:
    GroundPainter(Grid grid, const Options& options);

    /// The two may be called at once.
    void update_map(const SandView& sand, float depth) { map_.update(sand, depth); }
    void trace_dune(const Viewpoint& view, const Dune* dune);

    /// Paints the ground over a backdrop. A bed must be painted after the solids, which it may cover.
    void paint(const Shot& shot, Rect area) const;

private:
    enum class Layer { floor, dune, bed };

    void trace_column(const Viewpoint& view, const Dune& dune, int x);
    void paint_floor(const Shot& shot, Point first, int count) const;
    void paint_dune(const Shot& shot, Point first, int count) const;
    /// Takes fragments that have their pixels, distances and covers.
    void shade(const Shot& shot, Fragments& fragments, Layer layer) const;
    /// Darkens the backdrop where the floor, which is not itself painted, lies in shadow.
    void catch_shadows(const Shot& shot, const Fragments& fragments, const TexelBatch& map) const;

    Random random_;
    bool is_bed_;
    bool shows_ground_;
    float point_;  ///< cells in a pt
    float floor_;
    Vec3 haze_;
    GroundMap map_;
    Array2D<float> dune_distances_;  ///< for the pixels that may show the dune
    Array2D<float> skyline_;         ///< one row, with the y of the dune's top in each column
};

}  // namespace sandglyph::detail
