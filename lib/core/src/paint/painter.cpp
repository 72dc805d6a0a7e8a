#include "paint/painter.hpp"

#include "base/blend.hpp"
#include "base/vectorised.hpp"
#include "paint/backdrop.hpp"
#include "paint/enlarge.hpp"

#include <array>
#include <utility>

namespace sandglyph::detail {
namespace {

/// `row` is the cell in column 0.
void paint_word(Colour* row, const StandingGrains& word, Rect cells) {
    cells = overlap(cells, word.standing().bounds());
    if (cells.empty() || word.count() == 0) return;
    const auto grains = word.standing().row(cells.top, cells.left, cells.right);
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

Painter::Painter(const Stencil& stencil, const Options& options, ThreadPool pool)
    : grid_{stencil.canvas(), stencil.grain()},
      pool_{std::move(pool)},
      bevel_{stencil.grain(), options.bevel},
      streaks_{grid_,
               {.open = options.snap ? 0 : static_cast<float>(options.streak.count() * ticks_per_second),
                .snap = options.snap,
                .bevel = bevel_},
               stencil.grain_count(),
               pool_},
      bloom_{grid_, options.bloom},
      backdrop_{paint_backdrop(stencil, options)},
      pixels_{rect_of(stencil.canvas())},
      cell_rows_{{0, 0, stencil.grid().width, divide_up(stencil.grid().height, Damage::band_height)}},
      damage_{stencil.grid()},
      air_damage_{stencil.grid()} {
    changed_.reserve(damage_.bands().size());
    damage_.add(backdrop_.bounds());
    if (options.fade_in + options.fade_out == Seconds{0}) return;
    for (int y = 0; y < backdrop_.bounds().bottom; ++y) paint_still_row(nullptr, y, 0, backdrop_.bounds().right);
    bare_ = pixels_;
}

Picture Painter::paint(const Sand& sand) {
    if (std::exchange(opacity_, sand.opacity) < full_weight || opacity_ < full_weight) damage_.add(backdrop_.bounds());
    damage_.add(air_damage_);
    air_damage_.clear();
    streaks_.sort(sand.airs, sand.lead, pool_);
    pool_.parallel_for(damage_.bands().size(), [&](std::size_t band) {
        const Rect stale = damage_.bands()[band];
        for (int y = stale.top; y < stale.bottom; ++y) paint_still_row(&sand, y, stale.left, stale.right);
        air_damage_.add(streaks_.paint_band(pixels_, band));
    });
    for (const AirborneGrains* air : sand.airs) bloom_.paint(pixels_, air_damage_, *air, sand.lead);
    if (opacity_ < full_weight) {
        std::ranges::transform(bare_.values(), pixels_.values(), pixels_.values().begin(),
                               [&](Colour bare, Colour pixel) { return blend(bare, pixel, opacity_); });
    }

    changed_.clear();
    damage_.add(air_damage_);
    for (const Rect band : damage_.bands()) {
        if (!band.empty()) changed_.push_back(overlap(grid_.pixels_of(band), pixels_.bounds()));
    }
    damage_.clear();
    return {grid_.canvas, pixels_.values(), changed_};
}

void Painter::paint_still_row(const Sand* sand, int y, int left, int right) {
    const Rect cells{left, y, right, y + 1};
    const int band = y / Damage::band_height;
    // A cell of one pixel needs no enlarging.
    Colour* const row = grid_.grain == 1 ? &pixels_[{0, y}] : &cell_rows_[{0, band}];
    std::copy_n(&backdrop_[{left, y}], right - left, row + left);
    if (sand != nullptr) {
        for (const StandingGrains* word : sand->words) paint_word(row, *word, cells);
        paint_pile(row, sand->pile, sand->light, cells);
    }
    if (grid_.grain > 1) enlarge_row(pixels_, grid_, cell_rows_.row(band, left, right), {left, y});
    if (!bevel_.any()) return;
    for (int x = left; x < right; ++x) bevel_.darken(pixels_, grid_.pixels_of(rect_of(Point{x, y})));
}

}  // namespace sandglyph::detail
