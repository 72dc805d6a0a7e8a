#include "paint/glints.hpp"

#include "base/blend.hpp"

namespace sandglyph::detail {
namespace {

constexpr float glint_ticks = 34;

}  // namespace

Glints::Glints(Grid grid, const Options& options)
    : grid_{grid},
      per_tick_{options.finish == ShapeFinish::sand ? options.glints / ticks_per_second : 0},
      hold_{to_ticks(options.formed_hold)},
      random_{options.seed, Stream::glint} {}

// A word that the host keeps standing plays its hold again and again.
std::optional<float> Glints::time_of(const SandView& sand) const {
    if (per_tick_ == 0 || !sand.formed_ticks || sand.standing.count() == 0) return std::nullopt;
    return static_cast<float>(*sand.formed_ticks % hold_) - sand.tick_fraction;
}

void Glints::paint(Array2D<Colour>& pixels, Damage& damage, const SandView& sand) const {
    const auto time = time_of(sand);
    if (!time) return;
    const Rect bounds = sand.standing.bounds();
    const Random random = random_.fork(static_cast<std::uint64_t>(*sand.formed_ticks / hold_));
    for (int number = std::max(0, floor_to_int((*time - glint_ticks) * per_tick_) - 1);
         static_cast<float>(number) < *time * per_tick_; ++number) {
        const std::uint32_t bits = random.bits(number, 0);
        const float start = 1 + (static_cast<float>(number) + unit(bits)) / per_tick_;
        const float age = (*time - start) / glint_ticks;
        if (age <= 0 || age >= 1 || start + glint_ticks >= static_cast<float>(hold_ - 1)) continue;
        // A few random cells are tried, for one on an edge that faces the light.
        const int reach = 1 + round_to_int(3 * point_size(grid_.cells()));
        for (int attempt = 1; attempt < 200; ++attempt) {
            const std::uint32_t where = random.bits(number, attempt);
            const Point cell{bounds.left + static_cast<int>(unit(where) * static_cast<float>(bounds.width())),
                             bounds.top + static_cast<int>(unit(hash32(where)) * static_cast<float>(bounds.height()))};
            if (!sand.standing.holds(cell) || sand.standing.holds({cell.x - reach, cell.y - reach})) continue;
            paint_star(pixels, damage, cell, sand.standing.stroke(),
                       smoothstep(1 - std::abs(2 * age - 1)) * mix(0.55F, 1, unit(bits << 16U)));
            break;
        }
    }
}

void Glints::paint_star(Array2D<Colour>& pixels, Damage& damage, Point cell, float stroke, float brightness) const {
    constexpr Colour light{255, 250, 236};
    const float point =
        std::max(0.3F, std::min(point_size(grid_.canvas), stroke * static_cast<float>(grid_.grain) / 40));
    const Rect grain = grid_.pixels_of(rect_of(cell));
    const float radius = 17 * point * mix(0.5F, 1, brightness);
    const Rect area = overlap(grown(rect_of(Point{grain.left, grain.top}), static_cast<int>(radius)), pixels.bounds());
    if (area.empty()) return;
    damage.add(grid_.cells_of(area));
    for_each_point(area, [&](Point pixel) {
        const Vec2 away = to_vec2(pixel.x - grain.left, pixel.y - grain.top);
        const float nearness = saturate(1 - length_of(away) / radius);
        const float ray = saturate(1 - std::min(std::abs(away.x), std::abs(away.y)) / (1.3F * point));
        const float core = nearness * nearness * nearness;
        pixels[pixel] =
            blend(pixels[pixel], light, weight_of(brightness * saturate(core * core + ray * nearness * nearness)));
    });
}

}  // namespace sandglyph::detail
