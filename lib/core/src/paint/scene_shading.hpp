#pragma once

#include "base/array_2d.hpp"
#include "base/blend.hpp"
#include "paint/finishes.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace sandglyph::detail {

/// How deep a cell lies under other matter, and how wet it is, each from 0 to 65535. Its colour depends only on their
/// high bytes.
struct Cover {
    std::uint16_t depth = 0;
    std::uint16_t wetness = 0;
};

/// A painter's copy of a world's cells.
struct SeenCells {
    explicit SeenCells(Rect bounds);

    Array2D<Cell> cells;
    Array2D<Material> materials;
    Array2D<std::uint8_t> traits;  ///< what the shading needs to know of each material, as bits that a vector can test
};

/// How a flat scene's cells look. Light comes from the upper left and fades as it soaks down through matter.
/// It works on runs of a row, and the arrays that it is given must reach one cell past the grid.
class SceneShading {
public:
    static constexpr int longest_run = 32;
    /// A bit for each cell of a run, the lowest for the leftmost.
    using RunMask = std::uint32_t;

    struct CoverChanges {
        RunMask any = 0;
        RunMask visible = 0;
    };

    SceneShading(Size grid, SharedPack pack, std::optional<Colour> background);

    [[nodiscard]] std::uint8_t traits_of(Material material) const {
        return traits_[static_cast<std::size_t>(material)];
    }

    /// Whether a cell has no cover, whatever the covers above it are.
    [[nodiscard]] bool is_open(Point cell, const World& world) const;

    /// Brings the covers of a run up to date. Each follows from those of the three cells above it.
    CoverChanges update_covers(Rect run, const SeenCells& seen, Array2D<Cover>& covers) const;

    /// Gives premultiplied colours to at least the `wanted` cells of a run, and returns which it has painted. What
    /// flickers with time is left to `flickering`.
    RunMask paint(Array2D<Colour>& pixels, Rect run, RunMask wanted, const SeenCells& seen,
                  const Array2D<Cover>& covers) const;

    /// Shades a word's grain by what lies above it.
    [[nodiscard]] static Colour shaded(Colour grain, Cover cover) {
        return lightened(grain, -((cover.depth >> 8U) * 256 / 700 + (cover.wetness >> 8U) * 256 / 1600));
    }

private:
    /// The colour of a cell of a solid or a vapour, which has a texture and a rim.
    [[nodiscard]] Colour textured_colour(Point cell, const SeenCells& seen, Cover cover) const;

    struct Swatch {
        std::uint32_t lit;
        std::uint32_t deep;
        std::uint32_t tint;  ///< a liquid's foam, or a powder's colour when it is wet
        /// The block rule lets what falls fill only every other cell, so the gap under it takes this much of its
        /// colour.
        Weight trail;
    };
    [[nodiscard]] static Swatch swatch_of(const MaterialRow& row, Cell cell);

    SharedPack pack_;
    std::array<std::uint8_t, max_materials> traits_{};
    std::vector<Swatch> swatches_;  ///< for each state of each material
    bool trails_;
    int last_column_;
    int beam_rise_;
    int fade_;  ///< how fast light fades with depth, in 4096ths a row
    std::vector<Colour> sky_;
    std::vector<std::uint8_t> beams_;  ///< slanting shafts of light in water
};

}  // namespace sandglyph::detail
