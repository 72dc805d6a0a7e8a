#include "paint/scene_shading.hpp"

#include "base/noise.hpp"
#include "world/cell_bits.hpp"

namespace sandglyph::detail {
namespace {

constexpr int full_cover = 65535;

template <typename Value>
using PerCellOfRun = std::array<Value, SceneShading::longest_run>;

/// The numbers of the bits of a material's traits.
enum Trait : unsigned { clear_bit, liquid_bit, powder_bit, textured_bit, soaks_bit, wets_bit };

constexpr unsigned has_trait(unsigned traits, Trait trait) {
    return traits >> trait & 1U;
}

std::uint8_t find_traits(const MaterialRow& row) {
    const Finish finish = row.look.finish;
    // What moves is repainted most, and is all painted in one way: by its depth, and then with one tint.
    const bool is_smooth = finish == Finish::plain || finish == Finish::liquid || finish == Finish::molten ||
                           finish == Finish::flame || (finish == Finish::grains && row.is_powder());
    const auto bit = [](bool has, Trait trait) { return (has ? 1U : 0U) << trait; };
    return static_cast<std::uint8_t>(bit(passes_light(row), clear_bit) | bit(row.is_liquid(), liquid_bit) |
                                     bit(row.is_powder(), powder_bit) | bit(row.fixed() || !is_smooth, textured_bit) |
                                     bit(row.material == Material::sand, soaks_bit) |
                                     bit(row.material == Material::water, wets_bit));
}

}  // namespace

SeenCells::SeenCells(Rect bounds) : cells{bounds}, materials{bounds}, traits{bounds, 1U << clear_bit} {}

SceneShading::Swatch SceneShading::swatch_of(const MaterialRow& row, Cell cell) {
    const auto shaded = [&](Colour colour) {
        return bits_of(lightened(colour, row.is_powder() ? texture_of(row, cell, {}) : 0));
    };
    const Colour foam = row.material == Material::water ? Colour{196, 238, 250} : lightened(row.look.lit, 90);
    const bool falls = !passes_light(row) && !row.fixed() && !cell.held() && !row.motion.flutters && !row.is_creature();
    return {shaded(row.look.lit), shaded(row.look.deep), shaded(row.is_powder() ? Colour{92, 78, 72} : foam),
            falls ? (row.is_powder() ? 110U : 170U) : 0U};
}

bool SceneShading::is_open(Point cell, const World& world) const {
    const unsigned above = traits_of(world.material_at(Point{cell.x, cell.y - 1}));
    return has_trait(traits_of(world.material_at(cell)), clear_bit) != 0 &&
           !(trails_ && has_trait(above, liquid_bit) != 0);
}

SceneShading::SceneShading(Size grid, SharedPack pack, std::optional<Colour> background)
    : pack_{std::move(pack)},
      trails_{pack_->has_blocks()},
      last_column_{grid.width - 1},
      beam_rise_{grid.height},
      // Light fades over the same fraction of the height at any resolution.
      fade_{4096 * 7 / std::max(grid.height, 40)},
      sky_(static_cast<std::size_t>(grid.height)),
      beams_(static_cast<std::size_t>(grid.width + grid.height / 3 + 1)) {
    for (const MaterialRow& row : pack_->rows()) {
        traits_.at(static_cast<std::size_t>(row.material)) = find_traits(row);
        for (unsigned state = 0; state < Cell::states; ++state)
            swatches_.push_back(swatch_of(row, Cell{row.kind, state}));
    }
    for (int y = 0; Colour & sky : sky_) sky = sky_colour(background, y++, grid.height);
    const Random random{0, Stream::ripple};
    for (std::size_t x = 0; x < beams_.size(); ++x) {
        const float noise_x = 24 * static_cast<float>(x) / static_cast<float>(std::max(grid.height, 120));
        const float strength =
            saturate(0.3F + 0.5F * noise(random, noise_x, 0) + 0.3F * noise(random, 2.7F * noise_x, 9));
        beams_[x] = to_channel(44 * strength * strength);
    }
}

SceneShading::CoverChanges SceneShading::update_covers(Rect run, const SeenCells& seen, Array2D<Cover>& covers) const {
    // At the grid's sides, the light comes from straight above.
    if (run.left == 0) covers[{-1, run.top - 1}] = covers[{0, run.top - 1}];
    if (run.right > last_column_) covers[{run.right, run.top - 1}] = covers[{last_column_, run.top - 1}];
    const std::uint8_t* const here = &seen.traits[{run.left, run.top}];
    const std::uint8_t* const above = &seen.traits[{run.left, run.top - 1}];
    const Cover* const over = &covers[{run.left, run.top - 1}];
    Cover* const own = &covers[{run.left, run.top}];
    CoverChanges changes;
    vectorised([=, &changes, count = static_cast<unsigned>(run.width()), fade = fade_, trailing = trails_ ? 1U : 0U] {
        RunMask any = 0;
        RunMask visible = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const auto lies =
                static_cast<int>((has_trait(here[i], clear_bit) ^ 1U) | (trailing & has_trait(above[i], liquid_bit)));
            const int depth = (4 * (over - 1)[i].depth + 3 * over[i].depth + over[i + 1].depth) >> 3;
            const int soaked = (4 * (over - 1)[i].wetness + 3 * over[i].wetness + over[i + 1].wetness) >> 3;
            const auto is_sand = static_cast<int>(has_trait(here[i], soaks_bit));
            const auto is_water = static_cast<int>(has_trait(here[i], wets_bit));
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

SceneShading::RunMask SceneShading::paint(Array2D<Colour>& pixels, Rect run, RunMask wanted, const SeenCells& seen,
                                          const Array2D<Cover>& covers) const {
    const std::uint8_t* const here = &seen.traits[{run.left, run.top}];
    const std::uint8_t* const above = &seen.traits[{run.left, run.top - 1}];
    const Cover* const cover = &covers[{run.left, run.top}];
    const int first_beam = run.left + (beam_rise_ - run.top) / 3;
    const std::uint8_t* const beams = &beams_[static_cast<std::size_t>(first_beam)];
    Colour* const out = &pixels[{run.left, run.top}];
    const auto count = static_cast<std::size_t>(run.width());
    const Cell* const cells = &seen.cells[{run.left, run.top}];
    const Material* const materials = &seen.materials[{run.left, run.top}];
    PerCellOfRun<Swatch> own;
    for (std::size_t i = 0; i < count; ++i) {
        // An empty cell may show the trail of the one above.
        const std::ptrdiff_t at = static_cast<std::ptrdiff_t>(i) - (materials[i] == Material::empty ? here - above : 0);
        own[i] = swatches_[static_cast<std::size_t>(materials[at]) * Cell::states + cells[at].state()];
    }

    RunMask skipped = 0;
    vectorised([=, &own, &skipped, sky = bits_of(sky_[static_cast<std::size_t>(run.top)]), trails = trails_ ? 1U : 0U] {
        RunMask others = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const auto is_clear = [](unsigned traits) { return has_trait(traits, clear_bit); };
            const auto choose = [](unsigned flag, std::uint32_t yes, std::uint32_t no) {
                return no ^ ((yes ^ no) & (0U - flag));
            };
            const unsigned depth = cover[i].depth >> 8U;
            const unsigned wet = ((cover[i].wetness >> 8U) * 110U) >> 8U;
            const unsigned is_sky = is_clear(here[i]);
            const unsigned is_dry_top = has_trait(here[i], powder_bit) & is_clear(above[i]);
            const Weight foam = choose(is_clear(above[i]), 150 - 80 * (is_clear((here - 1)[i]) & is_clear(here[i + 1])),
                                       (beams[i] * (255 - depth * 3 / 4)) >> 8U);
            const Weight of_matter = choose(has_trait(here[i], liquid_bit), foam, choose(is_dry_top, 14, wet));
            const Weight weight =
                choose(is_sky, own[i].trail * (materials[i] == Material::empty ? trails : 0), of_matter);
            const std::uint32_t base = choose(is_sky, sky, blend(own[i].lit, own[i].deep, depth));
            const std::uint32_t tint = choose(is_sky, own[i].lit, choose(is_dry_top, bits_of(warm_white), own[i].tint));
            const unsigned is_textured = has_trait(here[i], textured_bit);
            store_bits(out + i, choose(is_textured, bits_at(out + i), blend(base, tint, weight)));
            others |= is_textured << static_cast<unsigned>(i);
        }
        skipped = others;
    });
    for_each_bit(skipped & wanted, [&](int i) { out[i] = textured_colour({run.left + i, run.top}, seen, cover[i]); });
    return (~skipped | wanted) & (~RunMask{0} >> (longest_run - count));
}

Colour SceneShading::textured_colour(Point cell, const SeenCells& seen, Cover cover) const {
    const Cell here = seen.cells[cell];
    const MaterialRow& row = (*pack_)[seen.materials[cell]];
    const Colour sky = sky_[static_cast<std::size_t>(cell.y)];
    const Look& look = row.look;
    const auto exposure = [&](int dx, int dy) {
        return seen.materials[{std::clamp(cell.x + dx, 0, last_column_), cell.y + dy}] == row.material ? 0 : 1;
    };
    if (look.finish == Finish::vapour) {
        // A lone wisp is faint, and a cloud thick.
        const auto like_neighbours = static_cast<unsigned>(3 - exposure(-1, 0) - exposure(1, 0) - exposure(0, -1));
        const Weight weight = (2 + life_of(row, here)) * (5 + 3 * like_neighbours);
        // Nature's vapours are mostly painted with the glow, which softens them.
        return blend(sky, vapour_colour(row, here, cell), pack_->has_heat() && look.glow.a > 0 ? weight / 5 : weight);
    }
    Colour base = blend(look.lit, look.deep, cover.depth >> 8U);
    // Under the lab rules, a plant's state says how long it has been next to fire.
    if (pack_->rules() == Rules::lab && here.is(Material::plant)) base = blend(base, {150, 70, 20}, here.life() * 32);
    const int rim = 38 * exposure(0, -1) + 14 * exposure(-1, 0) - 40 * exposure(1, 0);
    const int texture = texture_of(row, here, to_voxel(cell));
    if (look.finish != Finish::glassy) return lightened(base, rim + texture);
    // The clearer a material is, the more it glints.
    return blend(sky, lightened(base, 3 * texture * (256 - look.opacity) / 200 + 2 * rim),
                 std::max<Weight>(look.opacity, rim != 0 ? 230 : 150));
}

}  // namespace sandglyph::detail
