#include "paint/standing_painter.hpp"

namespace sandglyph::detail {

StandingPainter::StandingPainter(Grid grid, Rect bounds, const Options& options, ThreadPool pool)
    : grid_{grid},
      shine_{options.shine},
      enlarger_{grid, options},
      relief_{grid.cells(), bounds, options, std::move(pool)} {}

Rect StandingPainter::update(const SandView& sand) {
    Rect changed = relief_.update(sand.standing, sand.all_changed);
    if (!changed.empty()) changed = grown(changed, enlarger_.blur());
    area_ = sand.standing.count() > 0 ? grid_.pixels_of(reach()) : Rect{};
    const Rect last_band = band_.area;
    band_ = band_of(sand);
    for (const Rect lit : {last_band, band_.area}) {
        if (!lit.empty()) changed = joined(changed, grid_.cells_of(lit));
    }
    return changed;
}

// The band starts and ends clear of the shape.
StandingPainter::Band StandingPainter::band_of(const SandView& sand) const {
    if (!sand.shine.shows()) return {};
    const Rect shape = grid_.pixels_of(sand.shine.area());
    const Vec2 size = to_vec2(shape.width(), shape.height());
    const float half_width = 0.08F * size.x + 0.22F * size.y + 1;
    const float slant = Band::lean * size.y;
    const float at_top = static_cast<float>(shape.left) +
                         mix(-half_width, size.x + slant + half_width, sand.shine.position(sand.tick_fraction));
    const Rect swept{floor_to_int(at_top - slant - half_width), area_.top, floor_to_int(at_top + half_width) + 1,
                     area_.bottom};
    return {overlap(overlap(swept, area_), rect_of(grid_.canvas)), at_top + Band::lean * static_cast<float>(shape.top),
            half_width};
}

void StandingPainter::paint(Array2D<Colour>& pixels, Rect area) const {
    enlarger_.paint(pixels, overlap(area, area_), relief_.cells());
    paint_shine(pixels, overlap(area, band_.area));
}

// What is bright catches the most light, so that the relief stands out.
void StandingPainter::paint_shine(Array2D<Colour>& pixels, Rect area) const {
    for_each_run(pixels, area, [this, per_pixel = 1 / band_.half_width, strength = shine_](PixelRun run) {
        PixelRun::Each<float> buffer;
        float* const brightness = buffer.data();
        const Colour* cell = &relief_.cells()[{run.x / grid_.grain, (run.y + grid_.overhang()) / grid_.grain}];
        spread_cells(brightness, run, cell, grid_.grain, [](const Colour& colour) {
            const std::uint32_t bits = bits_at(&colour);
            return static_cast<float>(
                       static_cast<int>(std::max({bits & 0xffU, bits >> 8U & 0xffU, bits >> 16U & 0xffU}))) *
                   (1.0F / 255);
        });

        const Random random{0, Stream::glint};
        const float centre = band_.centre - Band::lean * static_cast<float>(run.y);
        for (int i = 0; i < run.count; ++i) {
            const float band = smoothstep(saturate(1 - std::abs(static_cast<float>(run.x + i) - centre) * per_pixel));
            const float sparkle = saturate(50 * unit(random.bits(run.x + i, run.y)) - 49);
            const float bright = brightness[i];
            const float lit = strength * band * bright * (0.56F * bright * bright * band + 0.1F + 0.8F * sparkle);
            // The light is screened on, so it darkens nothing. It is warm, with half as much blue.
            const std::uint32_t pixel = bits_at(run.pixels + i);
            const std::uint32_t added = scaled(~pixel, weight_of(saturate(lit)));
            store_bits(run.pixels + i, pixel + added - (added >> 1U & bits_of({0, 0, 127, 0})));
        }
    });
}

}  // namespace sandglyph::detail
