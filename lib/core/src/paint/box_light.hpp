#pragma once

#include "world/world.hpp"

#include <vector>

namespace sandglyph::detail {

/// The part of a box that is not cut away, on a floor and with air all round, and how light it is in each cell.
class BoxLight {
public:
    static constexpr int full = 255;

    /// Copies and lights a box, without the slices before `first_slice`.
    void update(const World& world, int first_slice);

    /// The offset in `cells()` and `levels()` of a move by some cells. The arrays reach one cell past the box, and two
    /// below it, where the first row is the floor.
    [[nodiscard]] std::ptrdiff_t offset_of(Voxel cells) const { return cells.z * slice_ + cells.y * row_ + cells.x; }
    [[nodiscard]] const Cell* cells() const { return cells_.data() + offset_of({1, 1, 1}); }
    /// The level of light in each cell. An opaque cell is dark inside, so a mean of the four cells at a face's corner
    /// darkens creases.
    [[nodiscard]] const std::uint8_t* levels() const { return levels_.data() + offset_of({1, 1, 1}); }

private:
    void cast_sunlight(int rows, const Pack& pack);

    std::ptrdiff_t row_ = 0;
    std::ptrdiff_t slice_ = 0;
    std::vector<Cell> cells_;
    std::vector<std::uint8_t> levels_;
    /// The sunlight that leaves the current layer of cells, and that which left the layer above.
    std::vector<std::uint8_t> sun_;
    std::vector<std::uint8_t> sun_above_;
};

}  // namespace sandglyph::detail
