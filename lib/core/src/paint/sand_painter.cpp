#include "paint/sand_painter.hpp"

namespace sandglyph::detail {
namespace {

/// How far the artwork shows within the part that is changing, and outside it.
std::pair<Weight, Weight> cleanness_of(const SandView& sand) {
    const bool has_outside = sand.artwork != nullptr && sand.changing_part;
    return {weight_of(smoothstep(sand.cleanness)), weight_of(has_outside ? smoothstep(sand.outer_cleanness) : 0)};
}

}  // namespace

SandPainter::SandPainter(Grid grid, const Options& options, Rect bounds, std::size_t grains, const ThreadPool& pool)
    : grid_{grid},
      pool_{pool},
      bevel_{grid.grain, options.bevel},
      atmosphere_{grid, options, grains},
      standing_{grid, bounds, options, pool},
      pile_{grid, options, pool},
      grains_{grid, options, grains, pool},
      bloom_{grid, options.bloom},
      glints_{grid, options},
      air_damage_{grid.cells()} {}

bool SandPainter::sand_changed(const SandView& sand) const {
    const bool between_ticks = sand.airborne_count() > 0 || sand.shine.shows();
    return cleanness_of(sand) != cleanness_ || sand.all_changed || sand.airborne_changed ||
           (between_ticks && sand.tick_fraction != tick_fraction_) || !sand.standing.changed().empty() ||
           (sand.pile && sand.pile->changed);
}

bool SandPainter::shows(const SandView& sand) const {
    return !sand_changed(sand) && glints_.time_of(sand) == glint_time_;
}

void SandPainter::paint(Array2D<Colour>& pixels, Damage& damage, const Array2D<Colour>& backdrop,
                        const SandView& sand) {
    if (sand_changed(sand)) update_layers(damage, sand);
    tick_fraction_ = sand.tick_fraction;
    glint_time_ = glints_.time_of(sand);

    damage.add(air_damage_);
    air_damage_.clear();
    pool_.parallel_for(damage.bands().size(), [&](std::size_t band) {
        paint_band(pixels, backdrop, damage.bands()[band], sand);
        air_damage_.add(grains_.paint_band(pixels, band));
    });
    for (const AirborneGrains* air : sand.loose) bloom_.paint(pixels, air_damage_, *air, sand.tick_fraction);
    glints_.paint(pixels, air_damage_, sand);
    damage.add(air_damage_);
}

void SandPainter::paint_bare(Array2D<Colour>& pixels, const Array2D<Colour>& backdrop) const {
    paint_cells(pixels, backdrop, rect_of(grid_.cells()), Layers::backdrop);
}

void SandPainter::update_layers(Damage& damage, const SandView& sand) {
    damage.add(sand.all_changed ? rect_of(grid_.cells()) : Rect{});
    damage.add(standing_.update(sand));
    if (sand.pile && (sand.pile->changed || sand.all_changed)) {
        damage.add(pile_.reach());
        pile_.update(sand.pile->world);
        damage.add(pile_.reach());
    }
    const std::pair cleanness = cleanness_of(sand);
    const bool shows_artwork = cleanness.first > 0 || cleanness.second > 0;
    const Rect artwork_cells =
        shows_artwork ? joined(grid_.cells_of(sand.artwork->pixels.bounds()), standing_.reach()) : Rect{};
    if (cleanness != cleanness_ || !sand.standing.changed().empty()) damage.add(joined(artwork_cells, artwork_cells_));
    cleanness_ = cleanness;
    artwork_cells_ = artwork_cells;
    if (shows_artwork) clean_pixels_.reshape(rect_of(grid_.canvas));

    atmosphere_.update(sand, pile_.heap(), damage);
    grains_.sort(sand, atmosphere_.light(), standing_.side_depth());
}

void SandPainter::paint_band(Array2D<Colour>& pixels, const Array2D<Colour>& backdrop, Rect cells,
                             const SandView& sand) {
    paint_cells(pixels, backdrop, cells, Layers::all);
    cells = overlap(cells, artwork_cells_);
    if (cells.empty()) return;
    paint_cells(clean_pixels_, backdrop, cells, Layers::all_but_the_word);
    const Rect area = overlap(grid_.pixels_of(cells), pixels.bounds());
    for_each_run(clean_pixels_, overlap(area, sand.artwork->pixels.bounds()), [&](PixelRun run) {
        const Colour* const artwork = &sand.artwork->pixels[{run.x, run.y}];
        for (int i = 0; i < run.count; ++i) {
            const std::uint32_t colour = bits_at(artwork + i);
            store_bits(run.pixels + i, blend(bits_at(run.pixels + i), colour | alpha_bits, opacity_of(colour)));
        }
    });
    const Rect changing = sand.changing_part ? grid_.pixels_of(*sand.changing_part) : area;
    for_each_run(pixels, area, [&, cleanness = cleanness_](PixelRun run) {
        const Colour* const clean = &clean_pixels_[{run.x, run.y}];
        for (int i = 0; i < run.count; ++i) {
            const Weight weight = contains(changing, {run.x + i, run.y}) ? cleanness.first : cleanness.second;
            store_bits(run.pixels + i, blend(bits_at(run.pixels + i), bits_at(clean + i), weight));
        }
    });
}

void SandPainter::paint_cells(Array2D<Colour>& pixels, const Array2D<Colour>& backdrop, Rect cells,
                              Layers layers) const {
    if (cells.empty()) return;
    const Rect area = overlap(grid_.pixels_of(cells), pixels.bounds());
    // A few rows at a time stay in a near cache while every layer is painted on them.
    constexpr int rows_at_once = 8;
    for (Rect rows = area; rows.top < area.bottom; rows.top = rows.bottom) {
        rows.bottom = std::min(area.bottom, (rows.top / rows_at_once + 1) * rows_at_once);
        for (int y = rows.top; y < rows.bottom && &backdrop != &pixels; ++y) {
            const std::span<Colour> row = pixels.row(y, area.left, area.right);
            if (backdrop.bounds().empty()) {
                std::memset(static_cast<void*>(row.data()), 0, row.size_bytes());
            } else {
                std::copy_n(&backdrop[{area.left, y}], row.size(), row.begin());
            }
        }
        if (layers == Layers::backdrop) continue;
        atmosphere_.paint_behind(pixels, rows);
        if (layers == Layers::all) standing_.paint(pixels, rows);
        pile_.paint(pixels, rows);
        atmosphere_.paint_in_front(pixels, rows);
    }
    if (bevel_.any()) for_each_point(cells, [&](Point cell) { bevel_.darken(pixels, grid_.pixels_of(rect_of(cell))); });
}

}  // namespace sandglyph::detail
