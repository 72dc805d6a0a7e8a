#include "paint/painter.hpp"

#include "base/blend.hpp"
#include "paint/backdrop.hpp"
#include "paint/enlarge.hpp"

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

void paint_pile(Plane<Colour>& row, const Pile& pile, Rect cells) {
    const World& world = pile.world();
    cells = overlap(cells, world.used());
    if (cells.empty()) return;
    const auto grains = world.cells().row(cells.top, cells.left, cells.right);
    const auto colours = world.colours().row(cells.top, cells.left, cells.right);
    const auto out = row.row(0, cells.left, cells.right);
    for (std::size_t i = 0; i < out.size(); ++i) {
        if (!grains[i].is(Material::sand)) continue;
        out[i] = pile.light().lit(colours[i], {cells.left + static_cast<int>(i), cells.top});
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
}

Painter::View Painter::view_of(const Playhead& playhead) {
    const PhaseMachine& machine = playhead.machine();
    const bool in_air = machine.air().count > 0;
    const bool whole = !in_air && machine.pile().count() == 0;

    const Tick unless_whole = machine.word().count() == 0 ? -1 : machine.tick();
    return {.generation = playhead.generation(),
            .shape = playhead.shape(),
            .word_tick = whole ? 0 : unless_whole,
            .word_area = machine.word().standing().bounds(),
            .pile_revision = machine.pile().revision(),
            .pile_area = machine.pile().count() > 0 ? machine.pile().world().used() : Rect{},
            .air_time = in_air ? machine.tick() - static_cast<double>(playhead.lead()) : -1};
}

Picture Painter::paint(const Playhead& playhead) {
    changed_.clear();
    const View view = view_of(playhead);
    if (shown_ == view) return {grid_.canvas, pixels_.values(), changed_};

    const PhaseMachine& machine = playhead.machine();
    damage_ = air_damage_;
    if (!shown_) {
        damage_.add(backdrop_.bounds());
    } else {
        const bool afresh = view.generation != shown_->generation || view.shape != shown_->shape;
        if (afresh || view.word_tick != shown_->word_tick) damage_.add(joined(view.word_area, shown_->word_area));
        if (afresh || view.pile_revision != shown_->pile_revision)
            damage_.add(joined(view.pile_area, shown_->pile_area));
    }
    shown_ = view;

    for (const Rect band : damage_.bands()) {
        for (int y = band.top; y < band.bottom; ++y) paint_still_row(machine, y, band.left, band.right);
    }
    air_damage_.clear();
    shutter_.lead = playhead.lead();
    paint_streaks(pixels_, air_damage_, machine.air(), grid_, shutter_);
    bloom_.paint(pixels_, air_damage_, machine.air(), shutter_.lead);

    damage_.add(air_damage_);
    for (const Rect band : damage_.bands()) {
        if (!band.empty()) changed_.push_back(overlap(grid_.pixels_of(band), pixels_.bounds()));
    }
    return {grid_.canvas, pixels_.values(), changed_};
}

void Painter::paint_still_row(const PhaseMachine& machine, int y, int left, int right) {
    const Rect cells{left, y, right, y + 1};
    std::ranges::copy(backdrop_.row(y, left, right), cell_row_.row(0, left, right).begin());
    paint_word(cell_row_, machine.word(), cells);
    paint_pile(cell_row_, machine.pile(), cells);
    enlarge_row(pixels_, grid_, cell_row_.row(0, left, right), {left, y});
    if (!shutter_.bevel.any()) return;
    for (int x = left; x < right; ++x) shutter_.bevel.darken(pixels_, grid_.pixels_of(rect_of(Point{x, y})));
}

}  // namespace sandglyph::detail
