#include "paint/word_painter.hpp"

#include "base/blend.hpp"
#include "base/vectorised.hpp"
#include "paint/enlarge.hpp"

#include <array>
#include <utility>

namespace sandglyph::detail {
namespace {

// Each of these paints a run of cells within one row. `row` points to that row's cell in column 0.

void paint_standing(Colour* row, const StandingGrains& word, Rect cells) {
    cells = overlap(cells, word.bounds());
    if (cells.empty() || word.count() == 0) return;
    const auto grains = word.colours().row(cells.top, cells.left, cells.right);
    vectorised([grains, out = row + cells.left] {
        for (std::size_t i = 0; i < grains.size(); ++i) {
            const std::uint32_t grain = bits_at(&grains[i]);
            store_bits(&out[i], blend(bits_at(&out[i]), grain | alpha_bits, opacity_of(grain)));
        }
    });
}

void paint_pile(Colour* row, const World& world, const PileLight& light, Rect cells) {
    constexpr int at_once = 64;
    cells = overlap(cells, world.used());
    if (cells.empty() || world.count(Material::sand) == 0) return;
    for (Point first{cells.left, cells.top}; first.x < cells.right; first.x += at_once) {
        const auto grains = world.cells().row(first.y, first.x, std::min(first.x + at_once, cells.right));
        std::array<std::uint8_t, at_once> is_sand;
        std::uint8_t any = 0;
        for (std::size_t i = 0; i < grains.size(); ++i) any |= is_sand[i] = grains[i].is(Material::sand) ? 1 : 0;
        if (any != 0) light.paint({row + first.x, grains.size()}, &world.colours()[first], is_sand.data(), first);
    }
}

}  // namespace

WordPainter::WordPainter(Grid grid, const Options& options, std::size_t grains, ThreadPool pool)
    : grid_{grid},
      pool_{std::move(pool)},
      bevel_{grid.grain, options.bevel},
      streaks_{grid,
               {.open = options.snap ? 0 : static_cast<float>(options.streak.count() * ticks_per_second),
                .snap = options.snap,
                .bevel = bevel_},
               grains,
               pool_},
      bloom_{grid, options.bloom},
      scratch_rows_{{0, 0, grid.cells().width, divide_up(grid.cells().height, Damage::band_height)}},
      air_damage_{grid.cells()} {}

void WordPainter::paint(Array2D<Colour>& pixels, Damage& damage, const Array2D<Colour>& backdrop,
                        const SandView& sand) {
    damage.add(air_damage_);
    air_damage_.clear();
    streaks_.sort(sand.airborne, sand.tick_fraction, pool_);
    pool_.parallel_for(damage.bands().size(), [&](std::size_t band) {
        const Rect stale = damage.bands()[band];
        for (int y = stale.top; y < stale.bottom; ++y)
            paint_still_run(pixels, backdrop, sand, {stale.left, y, stale.right, y + 1});
        air_damage_.add(streaks_.paint_band(pixels, band));
    });
    for (const AirborneGrains* air : sand.airborne) bloom_.paint(pixels, air_damage_, *air, sand.tick_fraction);
    damage.add(air_damage_);
}

void WordPainter::paint_still_run(Array2D<Colour>& pixels, const Array2D<Colour>& backdrop, const SandView& sand,
                                  Rect cells) {
    const Point first{cells.left, cells.top};
    const int band = first.y / Damage::band_height;
    // A cell of one pixel needs no enlarging.
    Colour* const row = grid_.grain == 1 ? &pixels[{0, first.y}] : &scratch_rows_[{0, band}];
    if (&backdrop != &pixels) std::copy_n(&backdrop[first], cells.width(), row + first.x);
    paint_standing(row, sand.standing, cells);
    if (sand.pile) paint_pile(row, sand.pile->world, sand.pile->light, cells);
    if (grid_.grain > 1) enlarge_row(pixels, grid_, scratch_rows_.row(band, cells.left, cells.right), first);
    if (!bevel_.any()) return;
    for_each_point(cells, [&](Point cell) { bevel_.darken(pixels, grid_.pixels_of(rect_of(cell))); });
}

}  // namespace sandglyph::detail
