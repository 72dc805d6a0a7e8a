#pragma once

#include "paint/bloom.hpp"
#include "paint/box_face.hpp"
#include "paint/box_light.hpp"
#include "paint/occlusion_mask.hpp"
#include "paint/transmittance_map.hpp"

#include <sandglyph/picture.hpp>

#include <optional>

namespace sandglyph::detail {

/// Keeps a picture of a box. It goes from the front to the back to find the cells that show, and then paints their bare
/// faces the other way.
class BoxPainter {
public:
    /// `background` is a flat colour, which may be transparent. If it is unset, the background is a dusk sky.
    explicit BoxPainter(std::optional<Colour> background) : background_{background} {}

    [[nodiscard]] bool shows(const World& world, const BoxView& view) const;
    Picture paint(const World& world, const BoxView& view);

private:
    /// One of the three ways that a face can be turned to the eye.
    struct Side {
        BoxFace face;
        Voxel corner;  ///< the offset from the cell's corner to the face's
        /// `out`, `u` and `v` are offsets in BoxLight's arrays: to the cell in front of the face, and along its sides.
        std::ptrdiff_t out;
        std::ptrdiff_t u;
        std::ptrdiff_t v;
        float light;
    };
    struct VisibleCell {
        Voxel position;
        unsigned exposed_sides;  ///< a bit for each
        float transmittance;     ///< of what lies in front of it
    };
    struct Frame {
        Projection projection;
        std::array<Side, 3> sides;
        Cuboid box;
        std::uint64_t step;
        const Pack& pack;
        std::array<bool, 256> is_see_through;  ///< for each byte that a cell can be
    };

    [[nodiscard]] Side side_toward(Voxel out, Voxel u, Voxel v, const Projection& projection) const;
    void clear(const BoxView& view, float scale);
    [[nodiscard]] static bool is_exposed(const Frame& frame, const Cell* cell, const Side& side);
    void find_in_row(const Frame& frame, int y, int z);
    void note_if_visible(const Frame& frame, const Cell* cell, Voxel position);
    void paint_cell(const Frame& frame, const VisibleCell& visible);

    std::optional<Colour> background_;
    std::optional<BoxView> view_;
    std::optional<std::uint64_t> glow_shown_;
    Array2D<Cell> shown_;
    BoxLight light_;
    OcclusionMask occlusion_;
    TransmittanceMap transmittance_;
    std::vector<VisibleCell> visible_;
    Array2D<Colour> pixels_;
    Rect all_;
    /// For each square of pixels about as large as a cell, the glow of the nearest cell. A hidden cell thus sheds none.
    Array2D<Colour> glows_;
    int glow_side_ = 0;
    std::optional<Bloom> bloom_;
};

}  // namespace sandglyph::detail
