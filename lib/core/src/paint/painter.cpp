#include "paint/painter.hpp"

#include "base/blend.hpp"
#include "paint/backdrop.hpp"
#include "paint/enlarge.hpp"

#include <utility>

namespace sandglyph::detail {
namespace {

void paint_word(Plane<Colour>& row, const Word& word, Rect cells) {
    cells = overlap(cells, word.standing().bounds());
    if (cells.empty() || word.count() == 0) return;
    const auto grains = word.standing().row(cells.top, cells.left, cells.right);
    const auto out = row.row(0, cells.left, cells.right);
    for (std::size_t i = 0; i < out.size(); ++i) {
        if (grains[i].a == 0) continue;
        out[i] = grains[i].a == 255 ? grains[i] : blend(out[i], opaque(grains[i]), opacity_of(grains[i]));
    }
}

void paint_pile(Plane<Colour>& row, const World& world, const PileLight& light, Rect cells) {
    cells = overlap(cells, world.used());
    if (cells.empty()) return;
    const auto grains = world.cells().row(cells.top, cells.left, cells.right);
    const auto colours = world.colours().row(cells.top, cells.left, cells.right);
    const auto out = row.row(0, cells.left, cells.right);
    for (std::size_t i = 0; i < out.size(); ++i) {
        if (!grains[i].is(Material::sand)) continue;
        out[i] = light.lit(colours[i], {cells.left + static_cast<int>(i), cells.top});
    }
}

}  // namespace

Painter::Painter(const Stencil& stencil, const Options& options)
    : grid_{stencil.canvas(), stencil.grain()},
      shutter_{.open = options.snap ? 0 : static_cast<float>(options.streak.count() * ticks_per_second),
               .snap = options.snap,
               .bevel = {stencil.grain(), options.bevel}},
      bloom_{grid_, options.bloom},
      backdrop_{paint_backdrop(stencil, options)},
      pixels_{rect_of(stencil.canvas())},
      cell_row_{{0, 0, stencil.grid().width, 1}},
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
    for (const Rect band : damage_.bands()) {
        for (int y = band.top; y < band.bottom; ++y) paint_still_row(&sand, y, band.left, band.right);
    }
    air_damage_.clear();
    shutter_.lead = sand.lead;
    for (const Air* air : sand.airs) paint_streaks(pixels_, air_damage_, *air, grid_, shutter_);
    for (const Air* air : sand.airs) bloom_.paint(pixels_, air_damage_, *air, sand.lead);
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
    std::ranges::copy(backdrop_.row(y, left, right), cell_row_.row(0, left, right).begin());
    if (sand != nullptr) {
        for (const Word* word : sand->words) paint_word(cell_row_, *word, cells);
        paint_pile(cell_row_, sand->pile, sand->light, cells);
    }
    enlarge_row(pixels_, grid_, cell_row_.row(0, left, right), {left, y});
    if (!shutter_.bevel.any()) return;
    for (int x = left; x < right; ++x) shutter_.bevel.darken(pixels_, grid_.pixels_of(rect_of(Point{x, y})));
}

}  // namespace sandglyph::detail
