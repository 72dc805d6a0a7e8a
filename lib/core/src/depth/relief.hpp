#pragma once

#include "depth/maps.hpp"

#include <span>

namespace sandglyph::detail {

/// A flat mask of grains as a solid: a slab that is rounded at its outline, and that is thin and rough where grains
/// are missing. Depths are fractions of the slab's full depth, from its face.
class Relief {
public:
    /// The channels of `form`. The distance is to the outline, in cells, and may be less than the true one.
    enum FormChannel : std::size_t { distance, front, back, wear };
    /// The channels of `skin`. A slope is that of the front for each cell, and a wall's normal is not of length 1.
    enum SkinChannel : std::size_t { slope_x, slope_y, wall_x, wall_y, red, green, blue, crowding };
    using Form = std::array<float, 4>;

    /// The `distance` of every cell that is well inside.
    static constexpr float inside = -0.2F;

    /// A part of the map, and how far it has been moved from where it stood in the shape.
    struct Patch {
        Rect cells;
        Point shift;
    };

    /// How a mask is to be carved, in cells.
    struct Carving {
        float stroke;
        float depth;
        float strata;  ///< from 0 to 1, how deeply its beds are cut
        bool erodes;   ///< Otherwise a gap is as solid as a grain.
    };

    /// How many empty cells must lie round a mask.
    [[nodiscard]] static int margin_for(float stroke);

    Relief(Random random, std::size_t cells);

    /// The caller fills these, as a StandingGrains has them, and then calls `carve`. There may be no cracks.
    Array2D<Colour> grains;
    Array2D<std::uint8_t> cracks;
    void carve(std::span<const Patch> patches, Carving carving);

    [[nodiscard]] const Array2D<Form>& form() const { return form_; }
    [[nodiscard]] const Array2D<Texel>& skin() const { return skin_; }

private:
    void measure_sand(Carving carving);
    void measure_distance(int longest_stride);
    void cut_face(Patch patch, Carving carving);
    void bleed_colours();
    void pack();

    Random random_;
    Array2D<float> cover_;
    Array2D<float> rounding_;
    Array2D<float> crowding_;
    Array2D<float> wear_;
    Array2D<float> extent_;  ///< the depth of the back, where it is not worn
    Array2D<float> front_;
    Array2D<float> distance_;
    Array2D<float> scratch_;
    Array2D<Colour> bled_;
    Array2D<Form> form_;
    Array2D<Texel> skin_;
};

}  // namespace sandglyph::detail
