#include "paint/glow.hpp"

#include "base/noise.hpp"
#include "base/vectorised.hpp"
#include "paint/finishes.hpp"
#include "paint/projectile_painter.hpp"

namespace sandglyph::detail {
namespace {

constexpr int glow_run = 32;

/// Whether any of some cells may glow. Glass passes, since it glows while it is hot.
bool may_glow(std::span<const Cell> cells) {
    constexpr std::uint32_t glowing =
        materials_where([](Material material) { return row_of(material).look.glow.a > 0; });
    std::uint32_t present = 0;
    vectorised([&present, bytes = reinterpret_cast<const std::uint8_t*>(cells.data()), count = cells.size()] {
        std::uint32_t found = 0;
        for (std::size_t i = 0; i < count; ++i) found |= 1U << (bytes[i] & 0xfU);
        present = found;
    });
    return (present & glowing) != 0;
}

/// The light that a projectile sheds, with its strength as alpha.
Colour glow_of_projectile(const Projectile& projectile) {
    if (projectile.particle.held()) return row_of(Material::fire).look.glow;
    const Colour glow = glow_of(projectile.particle);
    const Colour own = projectile.colour;
    return own.a == 0 ? glow : Colour{own.r, own.g, own.b, glow.a};
}

bool any_glows(const Projectiles& projectiles) {
    return std::ranges::any_of(materials, [&](const MaterialRow& row) {
        const bool may_glow = glow_of(Cell{row.material}).a > 0 || row.material == Material::gunpowder;
        return may_glow && projectiles.count(row.material) > 0;
    });
}

}  // namespace

Glow::Glow(Size grid)
    : bloom_{Grid{grid}, 0.8F},
      flame_height_{std::max(6.0F, static_cast<float>(grid.height) / 13)},
      heat_(static_cast<std::size_t>(grid.width) + 2),
      below_(heat_.size()) {}

Rect Glow::sources_for(Rect view, const World& world) const {
    if (view.empty() || !flicker_step(world)) return {};
    // A draught can stretch a flame to a few times `flame_height_`.
    Rect nearby = grown(view, bloom_.reach());
    nearby.bottom += round_to_int(4 * flame_height_);
    nearby = overlap(nearby, rect_of(world.size()));
    for (int y = nearby.top; y < nearby.bottom; ++y) {
        const auto glows = [](Cell cell) { return !cell.is(Material::empty) && glow_of(cell).a != 0; };
        const auto row = world.cells().row(y, nearby.left, nearby.right);
        if (may_glow(row) && std::ranges::any_of(row, glows)) return nearby;
    }
    return {};
}

Rect Glow::sources_for(Rect view, const Projectiles& projectiles) const {
    return !view.empty() && any_glows(projectiles) ? reach_of_projectiles(projectiles, grown(view, bloom_.reach()))
                                                   : Rect{};
}

void Glow::gather(const Projectiles& projectiles, Rect sources) {
    for (const Projectile& projectile : projectiles.all()) {
        const Colour glow = glow_of_projectile(projectile);
        if (glow.a == 0 || !contains(sources, projectile.cell())) continue;
        bloom_.shed(to_vec2(projectile.cell()), glow, is_liquid(projectile.particle.material()) ? 1 : 4);
    }
}

void Glow::paint(Array2D<Colour>& pixels, Damage& damage, const World& world, Rect sources) {
    std::ranges::fill(heat_, 0);
    std::ranges::fill(below_, 0);
    for (int y = sources.bottom - 1; y >= sources.top; --y) {
        heat_.swap(below_);
        std::ranges::fill(heat_, 0);
        for (int left = sources.left; left < sources.right; left += glow_run) {
            const Rect run{left, y, std::min(left + glow_run, sources.right), y + 1};
            const bool glows = may_glow(world.cells().row(y, run.left, run.right));
            if (glows) flicker(pixels, world, run);
            std::uint32_t any_heat = 0;
            for (int x = run.left; x < run.right + 2; ++x)
                any_heat |= std::bit_cast<std::uint32_t>(below_[static_cast<std::size_t>(x)]);
            if (glows || any_heat != 0) rise(pixels, world.cells(), run, flicker_time(world.step_number()));
        }
    }
    bloom_.paint(pixels, damage);
}

void Glow::flicker(Array2D<Colour>& pixels, const World& world, Rect run) {
    for_each_point(run, [&](Point position) {
        const Cell cell = world.cells()[position];
        const Colour glow = glow_of(cell);
        if (glow.a == 0) return;
        // Vapour is sparse, and its haze is most of what is seen of it.
        if (row_of(cell.material()).look.finish == Finish::vapour) return bloom_.shed(to_vec2(position), glow, 2.5F);
        pixels[position] = flickering(pixels[position], cell, to_voxel(position), world.step_number());
        bloom_.shed(to_vec2(position), glow);
    });
}

void Glow::rise(Array2D<Colour>& pixels, const Array2D<Cell>& cells, Rect run, float time) {
    constexpr Random draught_random{0, Stream::wind};
    constexpr std::uint32_t carriers =
        materials_where([](Material material) { return passes_light(Cell{material}) || is_flammable(material); });
    // Draughts that travel upward cool the flame unevenly, and bend it.
    const float per_cell = 1 / flame_height_;
    const float upward = (static_cast<float>(run.top) + 0.9F * time) * per_cell;
    NoiseAlongRow draughts{draught_random, 1.7F * upward};
    NoiseAlongRow leans{draught_random, upward};
    // The light of a few cells at a time is shed together, since the bloom is much coarser than they are.
    constexpr int shed_together = 4;
    constexpr Colour flame_light{255, 150, 70, 200};
    float unshed = 0;
    for (Point position{run.left, run.top}; position.x < run.right; ++position.x) {
        const std::size_t i = static_cast<std::size_t>(position.x) + 1;
        const Cell cell = cells[position];
        const bool burns = cell.is(Material::fire);
        if (!burns && below_[i - 1] + below_[i] + below_[i + 1] == 0) continue;
        const float across = 3 * static_cast<float>(position.x) * per_cell;
        const float draught = draughts.at(across);
        const float lean = 0.16F * leans.at(0.4F * across + 50);
        float heat = (0.17F + lean) * below_[i - 1] + 0.66F * below_[i] + (0.17F - lean) * below_[i + 1];
        heat -= (1 + 0.95F * draught) * (passes_light(cell) ? 0.9F : 2.2F) * per_cell;
        if (burns)
            heat = std::max(heat, 0.0F) +
                   (1 - heat) * (cell.held() ? 0.22F : 0.12F + 0.07F * static_cast<float>(cell.life()));
        const bool smothered = (carriers >> static_cast<unsigned>(cell.material()) & 1U) == 0;
        if (heat <= 0 || smothered) continue;
        heat_[i] = heat;
        // Embers show through, as the dark heart of the fire.
        const float shown = burns && cell.held() ? heat * (0.25F + 0.085F * static_cast<float>(cell.life())) : heat;
        pixels[position] =
            blend(pixels[position], incandescent(0.14F + 0.78F * shown), weight_of(saturate(3.4F * heat)));
        if (!burns) unshed += heat;
        if (position.x % shed_together == shed_together - 1) {
            bloom_.shed(to_vec2(position), flame_light, unshed);
            unshed = 0;
        }
    }
}

}  // namespace sandglyph::detail
