#pragma once

#include "base/compiler.hpp"
#include "base/voxels.hpp"

#include <cstdint>
#include <cstring>
#include <vector>

namespace sandglyph::detail {

/// Which tiles a step of the block rules must visit. A tile is 64 cells wide, 2 high and 2 deep, and its blocks
/// start up to a cell before it.
///
/// The pattern of blocks repeats after four steps. A tile in which nothing could have changed for that long, whatever
/// the random choices, stays so until something changes in it or in a tile beside it. So skipping it changes no result.
class ActiveTiles {
public:
    static constexpr int width = 64;

    ActiveTiles() = default;
    /// `depth` is 0 for a flat grid.
    ActiveTiles(Size grid, int depth)
        : count_{grid.width / width + 1, grid.height / 2 + 1, depth / 2 + 1},
          reach_{depth > 0 ? 1 : 0},
          steps_{static_cast<std::uint8_t>(depth > 0 ? 5 : 3)},
          row_steps_(row_of({0, count_.y, count_.z - 1 + reach_}) + 1),
          tile_steps_(row_steps_.size() * static_cast<std::size_t>(count_.x + 2)) {}

    [[nodiscard]] bool any() const { return grid_steps_ > 0; }
    [[nodiscard]] bool any_in_row(int y) const { return row_steps_[row_of({0, y / 2, 0})] > 0; }

    [[nodiscard]] bool has(Voxel cell) const {
        return any() && tile_steps_[first_tile_of(row_of({0, cell.y / 2, cell.z / 2})) +
                                    static_cast<std::size_t>(cell.x / width)] > 0;
    }

    /// Wakes the tile that holds `cell`, and the tiles beside it.
    void wake(Voxel cell) {
        const Voxel tile{cell.x / width, cell.y / 2, cell.z / 2};
        for (int z = tile.z - reach_; z <= tile.z + reach_; ++z) {
            for (int y = tile.y - 1; y <= tile.y + 1; ++y) {
                const std::size_t row = row_of({0, y, z});
                row_steps_[row] = steps_;
                std::memset(tiles_of(row) + tile.x - 1, steps_, 3);
            }
        }
        grid_steps_ = steps_;
    }

    /// Calls `visit(first_cell)` for each tile that is awake, here or in `other`, which must have the same grid.
    template <typename Visit>
    SANDGLYPH_ALWAYS_INLINE void for_each_awake(const ActiveTiles& other, Visit&& visit) const {
        for (Voxel tile; tile.z < count_.z; ++tile.z) {
            for (tile.y = 0; tile.y < count_.y; ++tile.y) {
                const std::size_t row = row_of(tile);
                if ((row_steps_[row] | other.row_steps_[row]) == 0) continue;
                const std::uint8_t* const steps = &tile_steps_[first_tile_of(row)];
                const std::uint8_t* const others = &other.tile_steps_[first_tile_of(row)];
                for (tile.x = 0; tile.x < count_.x; ++tile.x) {
                    if ((steps[tile.x] | others[tile.x]) > 0) visit(Voxel{tile.x * width, tile.y * 2, tile.z * 2});
                }
            }
        }
    }

    template <typename Visit>
    SANDGLYPH_ALWAYS_INLINE void for_each_awake(Visit&& visit) const {
        for_each_awake(*this, visit);
    }

    void end_step() {
        if (!any()) return;
        --grid_steps_;
        for (std::size_t row = 0; row < row_steps_.size(); ++row) {
            if (row_steps_[row] == 0) continue;
            --row_steps_[row];
            std::uint8_t* const steps = tiles_of(row);
            for (int x = 0, end = count_.x; x < end; ++x) steps[x] = steps[x] > 0 ? steps[x] - 1 : 0;
        }
    }

private:
    /// The index of a tile's row in `row_steps_`. The arrays have a border of tiles that are never visited.
    [[nodiscard]] std::size_t row_of(Voxel tile) const {
        const int row = (tile.z + reach_) * (count_.y + 2) + tile.y + 1;
        return static_cast<std::size_t>(row);
    }
    [[nodiscard]] std::size_t first_tile_of(std::size_t row) const {
        return row * static_cast<std::size_t>(count_.x + 2) + 1;
    }
    std::uint8_t* tiles_of(std::size_t row) { return &tile_steps_[first_tile_of(row)]; }

    Voxel count_;
    int reach_ = 0;           ///< how many tiles in front and behind a tile wakes
    std::uint8_t steps_ = 0;  ///< how many steps a tile stays awake, counting the one that woke it
    std::uint8_t grid_steps_ = 0;
    std::vector<std::uint8_t> row_steps_;
    std::vector<std::uint8_t> tile_steps_;
};

}  // namespace sandglyph::detail
