#pragma once

#include "depth/relief.hpp"
#include "simulation/sand_view.hpp"

#include <vector>

namespace sandglyph::detail {

/// A part of a Relief, placed on the stage.
struct Solid {
    /// The corners of its box, in its own coordinates.
    [[nodiscard]] Vec3 min() const { return {static_cast<float>(cells.left), static_cast<float>(cells.top), 0}; }
    [[nodiscard]] Vec3 max() const {
        return {static_cast<float>(cells.right - 1), static_cast<float>(cells.bottom - 1), depth};
    }

    const Relief* relief;
    Rect cells;
    float depth;
    Vec3 origin;  ///< where the relief's cell (0, 0) would be, on the face
    Basis rotation;
    Point shift;  ///< as in a Patch
};

/// Makes solids of the shape that stands, and of the pieces that have broken off it.
class Solids {
public:
    Solids(Size grid, const Options& options, Rect bounds);

    /// The two may be called at once.
    void carve_shape(const StandingGrains& standing, float depth);
    void carve_pieces(const SandView& sand, float depth);

    template <typename Visit>
    void for_each(const Visit& visit) const {
        if (shape_) visit(*shape_);
        for (const Solid& piece : pieces_) visit(piece);
    }

private:
    /// Gives each body a patch of the atlas, on shelves from the top. Returns the bounds of them all.
    Rect shelve(const Clumps& clumps, int margin);

    bool erodes_;

    float strata_;
    float piece_stroke_;
    Relief shape_relief_;
    Relief atlas_;
    std::optional<Solid> shape_;
    std::vector<Solid> pieces_;
    std::vector<Relief::Patch> patches_;  ///< one for each body
};

}  // namespace sandglyph::detail
