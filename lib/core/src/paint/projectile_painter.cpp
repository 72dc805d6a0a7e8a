#include "paint/projectile_painter.hpp"

#include "paint/finishes.hpp"

#include <cstdlib>

namespace sandglyph::detail {
namespace {

constexpr int max_trail = 9;

struct Streak {
    Colour colour;
    Weight opacity = full_weight;
    Weight fade = 7;  ///< how many eighths of its opacity the trail keeps with each pixel
    int ticks = 1;    ///< how long a path the trail shows
};

/// For a liquid, the state picks a tint.
Streak streak_of(const MaterialRow& row, Cell cell) {
    const Look& look = row.look;
    const unsigned life = cell.life();
    switch (cell.held() ? Finish::flame : look.finish) {
        case Finish::grains: return {.colour = lightened(look.lit, texture_of(row, cell, {})), .fade = 6};
        case Finish::molten:
        case Finish::liquid:
            return {blend(blend(look.lit, look.deep, 30), {235, 250, 255}, life * life * (look.glow.a > 100 ? 1 : 3))};
        case Finish::vapour: return {look.lit, 70};
        case Finish::flame:
            if (cell.held()) return {incandescent(0.9F)};
            if (!has_fire_colours(row)) return {.colour = look.lit, .opacity = 130 + 18 * life, .ticks = 3};
            return {.colour = incandescent(0.25F + 0.1F * static_cast<float>(life)),
                    .opacity = 130 + 18 * life,
                    .ticks = 3};
        default: return {look.lit};
    }
}

/// A coloured spark starts nearly white.
Colour colour_of_spark(Particle spark) {
    const unsigned life = spark.cell.life();
    return blend(opaque(spark.colour), {255, 250, 230}, life > 4 ? (life - 4) * 44 : 0);
}

Colour colour_in_flight(Particle particle, const Streak& streak, const Pack& pack) {
    if (particle.heat > red_heat && pack[particle.material].look.glow.a == 0)
        return incandescent(incandescence_of(particle.heat));
    if (particle.colour.a == 0) return streak.colour;
    return pack[particle.material].is_flame ? colour_of_spark(particle) : opaque(particle.colour);
}

}  // namespace

Rect reach_of_projectiles(const Projectiles& projectiles, Rect view) {
    if (projectiles.all().empty() || view.empty()) return {};
    // This many projectiles usually cover the view, and finding their bounds would take longer than repainting it.
    if (projectiles.all().size() > area_of(view) / 8 && area_of(view) > 100'000) return view;
    Rect cells = rect_of(projectiles.all().front().cell());
    for (const Projectile& projectile : projectiles.all()) {
        const Point cell = projectile.cell();
        cells = {std::min(cells.left, cell.x), std::min(cells.top, cell.y), std::max(cells.right, cell.x + 1),
                 std::max(cells.bottom, cell.y + 1)};
    }
    const Rect reach = overlap(grown(cells, max_trail), view);
    return reach.empty() ? Rect{} : reach;
}

void paint_projectiles(Array2D<Colour>& pixels, Rect area, const Projectiles& projectiles, const Pack& pack) {
    std::array<std::array<Streak, Cell::states>, max_materials> streaks;
    for (const MaterialRow& row : pack.rows()) {
        for (unsigned state = 0; state < Cell::states && projectiles.count(row.material) > 0; ++state)
            streaks[static_cast<std::size_t>(row.material)][state] = streak_of(row, Cell{row.kind, state});
    }
    // In a dense mass most trails would be hidden, so they shorten as the sky fills.
    const auto trail_limit =
        static_cast<int>(std::min<std::size_t>(max_trail, 300'000 / (projectiles.all().size() + 1)));
    const Rect reach = grown(area, max_trail);
    Colour* const origin = &pixels[{0, 0}];
    const std::ptrdiff_t stride = pixels.bounds().width();
    for (const Projectile& projectile : projectiles.all()) {
        if (!contains(reach, projectile.cell())) continue;
        // A drop keeps its sideways speed as it falls, so that gives it a tint that does not flicker.
        const Particle particle = projectile.particle;
        const unsigned tint = (static_cast<unsigned>(projectile.dx) * 3 % Cell::shades) *
                              (pack.matter_of(particle.cell) == Matter::liquid ? 1U : 0U);
        const Streak& streak = streaks[static_cast<std::size_t>(particle.material)][particle.cell.state() | tint];
        const std::uint32_t colour = bits_of(colour_in_flight(particle, streak, pack));

        const int speed = std::max({std::abs(projectile.dx), std::abs(projectile.dy), 1});
        const int trail = std::min(trail_limit, speed * streak.ticks / subcells);
        const float to_a_cell = -subcells / static_cast<float>(speed);
        const Point back{static_cast<int>(static_cast<float>(projectile.dx) * to_a_cell),
                         static_cast<int>(static_cast<float>(projectile.dy) * to_a_cell)};
        Point position = projectile.position;
        Weight weight = streak.opacity;
        for (int i = 0; i <= trail; ++i) {
            if (const Point cell = cell_of(position); contains(area, cell)) {
                Colour* const pixel = origin + cell.y * stride + cell.x;
                store_bits(pixel, weight == full_weight ? colour : blend(bits_at(pixel), colour, weight));
            }
            position = {position.x + back.x, position.y + back.y};
            weight = weight * streak.fade / 8;
        }
    }
}

}  // namespace sandglyph::detail
