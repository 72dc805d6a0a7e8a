#pragma once

#include "base/blend.hpp"
#include "base/noise.hpp"
#include "base/plane.hpp"
#include "world/cell.hpp"
#include "world/materials.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace sandglyph::detail {

/// What lies above a cell, each from 0 to 65535.
struct Cover {
    std::uint16_t depth = 0;
    std::uint16_t wetness = 0;

    friend bool operator==(Cover, Cover) = default;
};

/// How a scene's cells look. Light comes from the upper left and fades as it soaks down through matter.
/// Planes must reach one cell past the grid.
class SceneShading {
public:
    SceneShading(Size grid, std::optional<Colour> background);

    [[nodiscard]] Cover cover_at(Point cell, const Plane<Cell>& cells, const Plane<Cover>& covers) const {
        const Material material = cells[cell].material();
        if (material == Material::empty) return {};
        const auto above = [&](std::uint16_t Cover::*part) {
            const auto at = [&](int dx) {
                return int{covers[{std::clamp(cell.x + dx, 0, last_column_), cell.y - 1}].*part};
            };
            return (4 * at(-1) + 3 * at(0) + at(1)) / 8;
        };
        const int depth = above(&Cover::depth);
        const int soaked = above(&Cover::wetness);
        const int wetness = material == Material::sand ? soaked - ((soaked * fade_) >> 12) : 0;
        return {static_cast<std::uint16_t>(depth + (((most - depth) * fade_) >> 12)),
                static_cast<std::uint16_t>(material == Material::water ? most : wetness)};
    }

    /// Premultiplied.
    [[nodiscard]] Colour colour_at(Point cell, const Plane<Cell>& cells, Cover cover) const {
        const Cell here = cells[cell];
        if (here.is(Material::empty)) return sky_[static_cast<std::size_t>(cell.y)];
        const MaterialRow& row = row_of(here.material());
        const Colour base = blend(row.lit, row.deep, cover.depth >> 8U);
        const auto is_bare = [&](int dx, int dy) {
            const Point next{std::clamp(cell.x + dx, 0, last_column_), cell.y + dy};
            return here.is(Material::water) ? cells[next].is(Material::empty) : !cells[next].is(here.material());
        };
        switch (here.material()) {
            case Material::sand: {
                const Colour damp = blend(base, wet_sand, (cover.wetness * 110U) >> 16U);
                return lightened(damp, grain_light.at(here.shade()) + (is_bare(0, -1) ? 14 : 0));
            }
            case Material::water: {
                if (is_bare(0, -1)) return blend(base, foam, is_bare(-1, 0) && is_bare(1, 0) ? 70 : 150);
                const int along_beams = cell.x + (beam_rise_ - cell.y) / 3;
                const unsigned beam = beams_[static_cast<std::size_t>(along_beams)];
                return blend(base, foam, (beam * (most - cover.depth * 3U / 4)) >> 16U);
            }
            default: {
                const int rim = (is_bare(0, -1) ? 38 : 0) + (is_bare(-1, 0) ? 14 : 0) - (is_bare(1, 0) ? 40 : 0);
                return lightened(base, rim + static_cast<int>(stone_.bits(cell.x, cell.y) % 11) - 5);
            }
        }
    }

    /// A grain with a colour of its own, as it lies among others.
    [[nodiscard]] static Colour shaded(Colour grain, Cover cover) {
        return lightened(grain, -(cover.depth / 700 + cover.wetness / 1600));
    }

private:
    static constexpr int most = 65535;
    static constexpr Colour foam{196, 238, 250};
    static constexpr Colour wet_sand{92, 78, 72};
    static constexpr std::array<int, Cell::shades> grain_light{-30, -17, -9, -3, 0, 6, 14, 30};

    /// Moves a colour some 256ths of the way to warm white, or if negative to warm black.
    [[nodiscard]] static Colour lightened(Colour colour, int amount) {
        return amount >= 0 ? blend(colour, {255, 244, 220}, static_cast<Weight>(amount))
                           : blend(colour, {30, 12, 8}, static_cast<Weight>(-amount));
    }

    int last_column_;
    int beam_rise_;
    int fade_;  ///< in 4096ths a row
    Random stone_{0, Stream::texture};
    std::vector<Colour> sky_;
    std::vector<std::uint8_t> beams_;  ///< slanting shafts of light in water
};

}  // namespace sandglyph::detail
