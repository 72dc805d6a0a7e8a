#pragma once

#include "world/world.hpp"

#include <vector>

namespace sandglyph::detail {

/// The part of a box that is not cut away, on a floor and with air all round, and how light it is in each cell.
class BoxLight {
public:
    static constexpr int full = 255;

    /// Leaves out the slices before `first_slice`.
    void update(const World& world, int first_slice);

    /// Cells reach one past the box, and two below it, where the first row is the floor.
    [[nodiscard]] std::ptrdiff_t offset_of(Voxel cells) const { return cells.z * slice_ + cells.y * row_ + cells.x; }
    [[nodiscard]] const Cell* cells() const { return cells_.data() + offset_of({1, 1, 1}); }
    /// Inside what is opaque it is dark, so a mean of the four cells at a face's corner darkens creases.
    [[nodiscard]] const std::uint8_t* levels() const { return levels_.data() + offset_of({1, 1, 1}); }

private:
    void cast_sunlight(int rows);

    std::ptrdiff_t row_ = 0;
    std::ptrdiff_t slice_ = 0;
    std::vector<Cell> cells_;
    std::vector<std::uint8_t> levels_;
    std::vector<std::uint8_t> sun_;  ///< that leaves one layer, as the next has
    std::vector<std::uint8_t> sun_above_;
};

}  // namespace sandglyph::detail
