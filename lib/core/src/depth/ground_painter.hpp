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

    struct SandSurface {
        [[nodiscard]] Vec2 flatten(Vec3 point) const { return {point.x, dot(point, plane.y)}; }

        Basis plane;       ///< the map's two axes, and the way up
        float wavelength;  ///< of the ripples, in pt
        float steepness;
        float roughness;
        float squeeze;  ///< Grains stand up from the ground, so their texture is less foreshortened than it is.
    };

    void trace_column(const Viewpoint& view, const Dune& dune, int x);
    [[nodiscard]] float floor_distance(const Viewpoint& view, int y) const;
    void paint_floor(const Shot& shot, int y) const;
    void paint_bed(const Shot& shot, Point first, int count) const;
    void paint_dune(const Shot& shot, Point first, int count) const;
    /// Takes fragments that have their pixels, distances and covers.
    void draw(const Shot& shot, Fragments& fragments, Layer layer) const;
    /// Finds where fragments are, what the map has there, and their shadows.
    void locate(const Shot& shot, Fragments& fragments, TexelBatch& map, Layer layer) const;
    void light_sand(const Shot& shot, Fragments& fragments, const TexelBatch& map, Layer layer) const;
    /// Gives the black, with its alpha, that stands for a floor which is not itself painted.
    void catch_shadows(Batch<std::uint32_t>& out, const Shot& shot, const Fragments& fragments,
                       const TexelBatch& map) const;

    Random random_;
    bool is_bed_;
    bool shows_ground_;
    float point_;  ///< cells in a pt
    float floor_;
    SandSurface sand_;
    Vec3 haze_;
    GroundMap map_;
    Array2D<float> dune_distances_;  ///< for the pixels that may show the dune
    Array2D<float> skyline_;         ///< one row, with the y of the dune's top in each column
};

}  // namespace sandglyph::detail
