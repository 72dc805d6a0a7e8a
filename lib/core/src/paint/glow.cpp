#include "paint/glow.hpp"

#include "base/noise.hpp"
#include "base/vectorised.hpp"
#include "paint/finishes.hpp"
#include "paint/projectile_painter.hpp"

namespace sandglyph::detail {
namespace {

constexpr int glow_run = 32;

/// Tells quickly whether any cell of a run may glow, or is a creature. Glass passes, since it glows while it is hot.
class GlowFinder {
public:
    explicit GlowFinder(const World& world) : world_{world} {
        for (const MaterialRow& row : world.pack().rows()) {
            if (world.count(row.material) > 0 && (row.look.glow.a > 0 || row.is_creature()))
                wanted_[count_++] = row.material;
        }
    }

    [[nodiscard]] bool any_in(Rect run) const {
        const Point first{run.left, run.top};
        const Heat* const heat = world_.any_warm() ? &world_.heat()[first] : nullptr;
        std::uint8_t found = 0;
        vectorised([&found, heat, wanted = std::span{wanted_}.first(count_),
                    bytes = world_.material_bytes() + (&world_.cells()[first] - &world_.cells()[{0, 0}]),
                    bits = static_cast<std::uint8_t>(world_.material_bits()), length = run.width()] {
            std::uint8_t any = 0;
            for (const Material material : wanted) {
                for (int i = 0; i < length; ++i)
                    any |= static_cast<std::uint8_t>(static_cast<Material>(bytes[i] & bits) == material);
            }
            for (int i = 0; heat != nullptr && i < length; ++i) any |= static_cast<std::uint8_t>(heat[i] > red_heat);
            found = any;
        });
        return found != 0;
    }

private:
    const World& world_;
    std::array<Material, max_materials> wanted_;
    std::size_t count_ = 0;
};

bool is_red_hot(const MaterialRow& row, Heat heat) {
    return heat > red_heat && row.motion.matter > Matter::gas && row.look.finish != Finish::molten;
}

/// The light that a projectile sheds, with its strength as alpha.
Colour glow_of_projectile(Particle particle, const Pack& pack) {
    if (particle.cell.held()) return pack[pack.flame()].look.glow;
    const Colour glow = glow_of(pack[particle.material], particle.cell);
    const Colour own = particle.colour;
    return own.a == 0 ? glow : Colour{own.r, own.g, own.b, glow.a};
}

bool any_glows(const Projectiles& projectiles, const Pack& pack) {
    return std::ranges::any_of(pack.rows(), [&](const MaterialRow& row) {
        return projectiles.count(row.material) > 0 && (glow_of(row, Cell{row.kind}).a > 0 || row.blast > 0);
    });
}

/// Spreads a cell of vapour over the air round it, so that many make a soft cloud and no speckle.
void paint_puff(Array2D<Colour>& pixels, const World& world, Point cell, const MaterialRow& row) {
    constexpr std::array<std::array<Weight, 5>, 5> kernel{
        {{0, 3, 4, 3, 0}, {3, 7, 9, 7, 3}, {5, 10, 12, 10, 5}, {3, 7, 9, 7, 3}, {0, 3, 4, 3, 0}}};
    const std::uint32_t colour = bits_of(vapour_colour(row, world.cells()[cell], cell));
    const Weight strength = (60U + row.look.opacity) * (3 + life_of(row, world.cells()[cell])) / 10;
    const Rect reach = overlap(grown(rect_of(cell), 2), pixels.bounds());
    for (int y = reach.top; y < reach.bottom; ++y) {
        const Weight* const weights = &(*(kernel.begin() + 2 + (y - cell.y)))[2];
        const Cell* const cells = &world.cells()[{0, y}];
        Colour* const out = &pixels[{0, y}];
        for (int x = reach.left; x < reach.right; ++x) {
            if (world.pack().matter_of(cells[x]) <= Matter::gas)
                store_bits(out + x, blend(bits_at(out + x), colour, weights[x - cell.x] * strength / 64));
        }
    }
}

/// What a cell adds to the tongues of flame.
struct CellFire {
    bool burns;
    bool is_ember;
    float life;
};

CellFire fire_in(const MaterialRow& row, Cell cell, Heat heat) {
    if (row.look.finish == Finish::flame && has_fire_colours(row))
        return {true, cell.held(), static_cast<float>(life_of(row, cell))};
    const bool is_lit = row.burns && heat > red_heat;
    return {is_lit, is_lit, 3};
}

/// A creature fills one cell, which is too small to be told from a grain, so it is drawn over those beside it too.
void paint_creature(Array2D<Colour>& pixels, const MaterialRow& row, Point cell, unsigned heading, std::uint64_t step) {
    const Point back = std::to_array<Point>({{-1, 0}, {0, -1}, {1, 0}, {0, 1}})
                           .at(row.behaviour == Behaviour::walks ? heading : heading / 2 * 2);
    const auto dot = [&](int behind, int aside, Colour colour, Weight weight) {
        const Point at{cell.x + behind * back.x + aside * back.y, cell.y + behind * back.y + aside * back.x};
        if (contains(pixels.bounds(), at)) pixels[at] = blend(pixels[at], colour, weight);
    };
    const int beat = (step / 6 + static_cast<unsigned>(cell.y)) % 2 == 0 ? 1 : -1;
    dot(0, 0, lightened(row.look.lit, 40), full_weight);
    dot(1, 0, row.look.deep, full_weight);
    if (row.behaviour == Behaviour::walks) return dot(2, 0, lightened(row.look.deep, -60), 200);
    dot(-1, 0, lightened(row.look.lit, 110), full_weight);
    dot(-2, 0, row.look.lit, 170);
    dot(2, 0, row.look.deep, 230);
    for (const int side : {-1, 1}) {
        dot(-1, side, row.look.lit, 150);
        dot(0, side, row.look.lit, 220);
        dot(1, side, row.look.deep, 70);
        dot(3, side, row.look.lit, side == beat ? 240 : 130);
    }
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
    const GlowFinder finder{world};
    for (int y = nearby.top; y < nearby.bottom; ++y) {
        if (!finder.any_in({nearby.left, y, nearby.right, y + 1})) continue;
        for (Point cell{nearby.left, y}; cell.x < nearby.right; ++cell.x) {
            const MaterialRow& row = world.row_at(to_voxel(cell));
            if (glow_of(row, world.cells()[cell]).a != 0 || row.is_creature() || is_red_hot(row, world.heat_at(cell)))
                return nearby;
        }
    }
    return {};
}

Rect Glow::sources_for(Rect view, const Projectiles& projectiles, const Pack& pack) const {
    return !view.empty() && any_glows(projectiles, pack)
               ? reach_of_projectiles(projectiles, grown(view, bloom_.reach()))
               : Rect{};
}

void Glow::gather(const Projectiles& projectiles, const Pack& pack, Rect sources) {
    for (const Projectile& projectile : projectiles.all()) {
        const Colour glow = glow_of_projectile(projectile.particle, pack);
        if (glow.a == 0 || !contains(sources, projectile.cell())) continue;
        bloom_.shed(to_vec2(projectile.cell()), glow, pack[projectile.particle.material].is_liquid() ? 1 : 4);
    }
}

void Glow::paint(Array2D<Colour>& pixels, Damage& damage, const World& world, Rect sources) {
    std::ranges::fill(heat_, 0);
    std::ranges::fill(below_, 0);
    const GlowFinder finder{world};
    for (int y = sources.bottom - 1; y >= sources.top; --y) {
        heat_.swap(below_);
        std::ranges::fill(heat_, 0);
        for (int left = sources.left; left < sources.right; left += glow_run) {
            const Rect run{left, y, std::min(left + glow_run, sources.right), y + 1};
            const bool glows = finder.any_in(run);
            if (glows) flicker(pixels, world, run);
            std::uint32_t any_heat = 0;
            for (int x = run.left; x < run.right + 2; ++x)
                any_heat |= std::bit_cast<std::uint32_t>(below_[static_cast<std::size_t>(x)]);
            if (glows || any_heat != 0) rise(pixels, world, run);
        }
    }
    bloom_.paint(pixels, damage);
}

void Glow::flicker(Array2D<Colour>& pixels, const World& world, Rect run) {
    for_each_point(run, [&](Point position) {
        const Cell cell = world.cells()[position];
        if (cell.is(Material::empty)) return;
        const MaterialRow& row = world.row_at(to_voxel(position));
        const Heat heat = shown_heat(world, position);
        if (row.is_creature()) paint_creature(pixels, row, position, cell.shade() / 2, world.step_number());
        if (is_red_hot(row, heat)) {
            // A machine keeps its own colours, and anything else keeps some of its texture.
            const float level = incandescence_of(heat);
            const float shown = row.behaviour == Behaviour::keeps_heat ? 0.3F : std::min(0.88F, 3.2F * level);
            const Colour colour = incandescent(level);
            pixels[position] = blend(pixels[position], colour, weight_of(shown));
            bloom_.shed(to_vec2(position), {colour.r, colour.g, colour.b, to_channel(150 * level)});
        }
        const Colour glow = glow_of(row, cell);
        if (glow.a == 0) return;
        // Vapour is sparse, and its haze is most of what is seen of it.
        if (row.look.finish == Finish::vapour && world.pack().has_heat()) {
            paint_puff(pixels, world, position, row);
            return bloom_.shed(to_vec2(position), glow, 0.8F);
        }
        if (row.look.finish == Finish::vapour) return bloom_.shed(to_vec2(position), glow, 2.5F);
        pixels[position] =
            flickering(pixels[position], row, {cell, row.material, heat}, to_voxel(position), world.step_number());
        bloom_.shed(to_vec2(position), glow);
    });
}

void Glow::rise(Array2D<Colour>& pixels, const World& world, Rect run) {
    constexpr Random draught_random{0, Stream::wind};
    const float time = flicker_time(world.step_number());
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
        const Cell cell = world.cells()[position];
        const MaterialRow& row = world.row_at(to_voxel(position));
        const auto [burns, is_ember, life] = fire_in(row, cell, world.heat_at(position));
        if (!burns && below_[i - 1] + below_[i] + below_[i + 1] == 0) continue;
        const float across = 3 * static_cast<float>(position.x) * per_cell;
        const float draught = draughts.at(across);
        const float lean = 0.16F * leans.at(0.4F * across + 50);
        float heat = (0.17F + lean) * below_[i - 1] + 0.66F * below_[i] + (0.17F - lean) * below_[i + 1];
        heat -= (1 + 0.95F * draught) * (passes_light(row) ? 0.9F : 2.2F) * per_cell;

        if (burns) heat = std::max(heat, 0.0F) + (1 - heat) * (is_ember ? 0.22F : 0.12F + 0.07F * life);
        const bool smothered = !passes_light(row) && !row.burns;
        if (heat <= 0 || smothered) continue;
        heat_[i] = heat;
        // Embers show through, as the dark heart of the fire.
        const float shown = is_ember ? heat * (0.25F + 0.085F * life) : heat;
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
