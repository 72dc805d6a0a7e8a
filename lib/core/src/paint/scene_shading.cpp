#include "paint/scene_shading.hpp"

#include "base/noise.hpp"
#include "world/cell_bits.hpp"

namespace sandglyph::detail {
namespace {

constexpr int full_cover = 65535;

template <typename Value>
using PerCellOfRun = std::array<Value, SceneShading::longest_run>;

constexpr std::uint32_t light_passers = materials_where([](Material material) { return passes_light(Cell{material}); });
constexpr std::uint32_t liquids = materials_where(is_liquid);
constexpr std::uint32_t powders = materials_where([](Material material) { return row_of(material).rolls(); });
/// What moves is repainted most, and is all painted in one way: by its depth, and then with one tint.
constexpr std::uint32_t textured = materials_where(
    [](Material material) { return row_of(material).fixed() || row_of(material).look.finish == Finish::vapour; });

struct Swatch {
    std::uint32_t lit;
    std::uint32_t deep;
    std::uint32_t tint;  ///< a liquid's foam, or a powder's colour when it is wet
    /// The block rule lets what falls fill only every other cell, so the gap under it takes this much of its colour.
    Weight trail;
};

Swatch swatch_of(Cell cell) {
    const MaterialRow& row = row_of(cell.material());
    const auto shaded = [&](Colour colour) {
        return bits_of(lightened(colour, row.rolls() ? texture_of(cell, {}) : 0));
    };
    const Colour foam = cell.is(Material::water) ? Colour{196, 238, 250} : lightened(row.look.lit, 90);
    const bool falls = !passes_light(cell) && !row.fixed() && !cell.held();
    return {shaded(row.look.lit), shaded(row.look.deep), shaded(row.rolls() ? Colour{92, 78, 72} : foam),
            falls ? (row.rolls() ? 110U : 170U) : 0U};
}

}  // namespace

SceneShading::SceneShading(Size grid, Rules rules, std::optional<Colour> background)
    : trails_{rules == Rules::elements},
      last_column_{grid.width - 1},
      beam_rise_{grid.height},
      // Light fades over the same fraction of the height at any resolution.
      fade_{4096 * 7 / std::max(grid.height, 40)},
      sky_(static_cast<std::size_t>(grid.height)),
      beams_(static_cast<std::size_t>(grid.width + grid.height / 3 + 1)) {
    for (int y = 0; Colour & sky : sky_) sky = sky_colour(background, y++, grid.height);
    const Random random{0, Stream::ripple};
    for (std::size_t x = 0; x < beams_.size(); ++x) {
        const float noise_x = 24 * static_cast<float>(x) / static_cast<float>(std::max(grid.height, 120));
        const float strength =
            saturate(0.3F + 0.5F * noise(random, noise_x, 0) + 0.3F * noise(random, 2.7F * noise_x, 9));
        beams_[x] = to_channel(44 * strength * strength);
    }
}

SceneShading::CoverChanges SceneShading::update_covers(Rect run, const Array2D<Cell>& cells,
                                                       Array2D<Cover>& covers) const {
    // At the grid's sides, the light comes from straight above.
    if (run.left == 0) covers[{-1, run.top - 1}] = covers[{0, run.top - 1}];
    if (run.right > last_column_) covers[{run.right, run.top - 1}] = covers[{last_column_, run.top - 1}];
    const auto* const here = reinterpret_cast<const std::uint8_t*>(&cells[{run.left, run.top}]);
    const auto* const above = reinterpret_cast<const std::uint8_t*>(&cells[{run.left, run.top - 1}]);
    const Cover* const over = &covers[{run.left, run.top - 1}];
    Cover* const own = &covers[{run.left, run.top}];
    CoverChanges changes;
    vectorised([=, &changes, count = static_cast<unsigned>(run.width()), fade = fade_,
                trailing = trails_ ? liquids : 0] {
        RunMask any = 0;
        RunMask visible = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const unsigned material = here[i] & 0xfU;
            const auto lies = static_cast<int>(((~light_passers >> material) | (trailing >> (above[i] & 0xfU))) & 1U);
            const int depth = (4 * (over - 1)[i].depth + 3 * over[i].depth + over[i + 1].depth) >> 3;
            const int soaked = (4 * (over - 1)[i].wetness + 3 * over[i].wetness + over[i + 1].wetness) >> 3;
            const int is_sand = material == static_cast<unsigned>(Material::sand) ? 1 : 0;
            const int is_water = material == static_cast<unsigned>(Material::water) ? 1 : 0;
            const Cover cover{
                static_cast<std::uint16_t>(lies * (depth + (((full_cover - depth) * fade) >> 12))),
                static_cast<std::uint16_t>(is_water * full_cover + is_sand * (soaked - ((soaked * fade) >> 12)))};
            const auto difference =
                static_cast<unsigned>((cover.depth ^ own[i].depth) | (cover.wetness ^ own[i].wetness));
            any |= std::min(difference, 1U) << static_cast<unsigned>(i);
            visible |= std::min(difference >> 8U, 1U) << static_cast<unsigned>(i);
            own[i].depth = cover.depth;
            own[i].wetness = cover.wetness;
        }
        changes = {any, visible};
    });
    return changes;
}

SceneShading::RunMask SceneShading::paint(Array2D<Colour>& pixels, Rect run, RunMask wanted, const Array2D<Cell>& cells,
                                          const Array2D<Cover>& covers) const {
    const auto* const here = reinterpret_cast<const std::uint8_t*>(&cells[{run.left, run.top}]);
    const auto* const above = reinterpret_cast<const std::uint8_t*>(&cells[{run.left, run.top - 1}]);
    const Cover* const cover = &covers[{run.left, run.top}];
    const int first_beam = run.left + (beam_rise_ - run.top) / 3;
    const std::uint8_t* const beams = &beams_[static_cast<std::size_t>(first_beam)];
    Colour* const out = &pixels[{run.left, run.top}];
    const auto count = static_cast<std::size_t>(run.width());
    static const auto table = for_each_cell_byte(swatch_of);
    PerCellOfRun<Swatch> own;
    for (std::size_t i = 0; i < count; ++i) own[i] = table[(here[i] & 0xfU) == 0 ? above[i] : here[i]];

    RunMask skipped = 0;
    vectorised([=, &own, &skipped, sky = bits_of(sky_[static_cast<std::size_t>(run.top)]), trails = trails_ ? 1U : 0U] {
        RunMask others = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const unsigned material = here[i] & 0xfU;
            const auto is_clear = [](unsigned cell) { return (light_passers >> (cell & 0xfU)) & 1U; };
            const auto choose = [](unsigned flag, std::uint32_t yes, std::uint32_t no) {
                return no ^ ((yes ^ no) & (0U - flag));
            };
            const unsigned depth = cover[i].depth >> 8U;
            const unsigned wet = ((cover[i].wetness >> 8U) * 110U) >> 8U;
            const unsigned is_sky = is_clear(material);
            const unsigned is_dry_top = (powders >> material) & is_clear(above[i]);
            const Weight foam = choose(is_clear(above[i]), 150 - 80 * (is_clear((here - 1)[i]) & is_clear(here[i + 1])),
                                       (beams[i] * (255 - depth * 3 / 4)) >> 8U);
            const Weight of_matter = choose((liquids >> material) & 1U, foam, choose(is_dry_top, 14, wet));
            const Weight weight = choose(is_sky, own[i].trail * (material == 0 ? trails : 0), of_matter);
            const std::uint32_t base = choose(is_sky, sky, blend(own[i].lit, own[i].deep, depth));
            const std::uint32_t tint = choose(is_sky, own[i].lit, choose(is_dry_top, bits_of(warm_white), own[i].tint));
            const unsigned is_textured = (textured >> material) & 1U;
            store_bits(out + i, choose(is_textured, bits_at(out + i), blend(base, tint, weight)));
            others |= is_textured << static_cast<unsigned>(i);
        }
        skipped = others;
    });
    for_each_bit(skipped & wanted, [&](int i) { out[i] = textured_colour({run.left + i, run.top}, cells, cover[i]); });
    return (~skipped | wanted) & (~RunMask{0} >> (longest_run - count));
}

Colour SceneShading::textured_colour(Point cell, const Array2D<Cell>& cells, Cover cover) const {
    const Cell here = cells[cell];
    const Colour sky = sky_[static_cast<std::size_t>(cell.y)];
    const Look& look = row_of(here.material()).look;
    const auto exposure = [&](int dx, int dy) {
        return cells[{std::clamp(cell.x + dx, 0, last_column_), cell.y + dy}].is(here.material()) ? 0 : 1;
    };
    if (look.finish == Finish::vapour) {
        // A lone wisp is faint, and a cloud thick.
        const auto like_neighbours = static_cast<unsigned>(3 - exposure(-1, 0) - exposure(1, 0) - exposure(0, -1));
        return blend(sky, vapour_colour(here), (2 + here.life()) * (5 + 3 * like_neighbours));
    }
    const Colour base = blend(look.lit, look.deep, cover.depth >> 8U);
    const int rim = 38 * exposure(0, -1) + 14 * exposure(-1, 0) - 40 * exposure(1, 0);
    const int texture = texture_of(here, to_voxel(cell));
    if (look.finish != Finish::glassy) return lightened(scorched(base, here), rim + texture);
    // The clearer a material is, the more it glints.
    return blend(sky, lightened(base, 3 * texture * (256 - look.opacity) / 200 + 2 * rim),
                 std::max<Weight>(look.opacity, rim != 0 ? 230 : 150));
}

}  // namespace sandglyph::detail
