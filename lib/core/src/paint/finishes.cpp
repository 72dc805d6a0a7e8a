#include "paint/finishes.hpp"

#include "base/noise.hpp"

namespace sandglyph::detail {
namespace {

constexpr Random texture_random{0, Stream::texture};

/// Bricks are eight cells by four, with pale mortar, and each has a shade of its own.
int brick_light(Voxel position) {
    const int course = position.y / 4;
    const int along = position.x + course % 2 * 4;
    if (position.y % 4 == 3 || along % 8 == 7) return 64;
    return static_cast<int>(texture_random.bits(along / 8, course) % 48) - 30;
}

}  // namespace

std::optional<std::uint64_t> flicker_step(const World& world) {
    const auto glows = [&](const MaterialRow& row) {
        return world.count(row.material) > 0 &&
               (row.is_creature() || glow_of(row, Cell{row.kind, world.any_held() ? Cell::held_state : 0}).a > 0);
    };
    return world.any_warm() || std::ranges::any_of(world.pack().rows(), glows) ? std::optional{world.step_number()}
                                                                               : std::nullopt;
}

Colour sky_colour(std::optional<Colour> background, int row, int rows) {
    const Look& dusk = (*classic_pack())[Material::empty].look;
    return background ? blend(transparent, opaque(*background), opacity_of(*background))
                      : blend(dusk.lit, dusk.deep, weight_of(static_cast<float>(row) / static_cast<float>(rows)));
}

int texture_of(const MaterialRow& row, Cell cell, Voxel position) {
    constexpr std::array<int, Cell::shades> grain_light{-30, -17, -9, -3, 0, 6, 14, 30};
    const std::uint32_t bits = texture_random.bits(position);
    const auto x = static_cast<float>(position.x + position.z);
    const auto y = static_cast<float>(position.y);
    switch (row.look.finish) {
        case Finish::grains: return grain_light.at(row.is_powder() ? cell.shade() : bits % Cell::shades);
        case Finish::rock: return static_cast<int>(bits % 11) - 5;
        case Finish::leaves: return round_to_int(26 * noise(texture_random, x / 3, y / 3) + 16 * signed_unit(bits));
        case Finish::timber:
            return round_to_int(20 * sine(x / 4.5F + 1.3F * noise(texture_random, x / 14, y / 26)) +
                                5 * signed_unit(bits));
        case Finish::glassy: return round_to_int(9 * sine((x + y) / 23) + 6 * sine((x + y) / 7.3F));
        case Finish::metal:
            return round_to_int(16 * sine((x + 2 * y) / 61) + 12 * noise(texture_random, x / 22, y * 0.9F) +
                                2 * signed_unit(bits));
        case Finish::bricks: return brick_light(position) + static_cast<int>(bits % 9) - 4;
        case Finish::machine: return (position.x + position.y) / 3 % 2 == 0 ? 14 : -44;
        default: return 0;
    }
}

Colour vapour_colour(const MaterialRow& row, Cell cell, Point position) {
    const Look& look = row.look;
    if (look.opacity < 255) return blend(look.deep, look.lit, life_of(row, cell) * 36);
    const float billow = noise(texture_random, static_cast<float>(position.x) / 13, static_cast<float>(position.y) / 6);
    return blend(look.deep, look.lit,
                 weight_of(saturate(0.3F + 0.08F * static_cast<float>(life_of(row, cell)) + 0.4F * billow)));
}

Colour flickering(Colour still, const MaterialRow& row, Particle particle, Voxel position, std::uint64_t step) {
    const Cell cell = particle.cell;
    const float time = flicker_time(step);
    const auto x = static_cast<float>(position.x) + 0.61F * static_cast<float>(position.z);
    const auto y = static_cast<float>(position.y) + 0.83F * static_cast<float>(position.z);
    const float life = static_cast<float>(life_of(row, cell)) / Cell::full_life;
    switch (row.look.finish) {
        case Finish::flame: {
            if (!has_fire_colours(row)) return blend(still, lightened(row.look.lit, 40), weight_of(0.3F + 0.7F * life));
            const float tongues = noise(texture_random, x / 2.5F, y / 4 + time / 5);
            // Embers are brightest as they catch, and char as they burn down.
            if (cell.held()) return incandescent(0.1F + 0.5F * life * life + 0.16F * tongues);
            return blend(still, incandescent(0.2F + 0.56F * life + 0.2F * tongues), weight_of(saturate(0.45F + life)));
        }
        case Finish::molten: {
            const float veins = noise(texture_random, x / 9 + time / 170, y / 5) +
                                0.5F * noise(texture_random, x / 3, y / 3 + time / 60);
            if (particle.heat == 0)
                return blend(still, incandescent(0.48F + 0.24F * veins), has_fire_colours(row) ? 170 : 40);
            // It darkens between the veins as it nears the point at which it sets.
            const float setting =
                row.cold ? saturate(1 - static_cast<float>(particle.heat - row.cold->at) / (250 * heat_per_degree)) : 0;
            const float heat = 0.88F * incandescence_of(particle.heat) + 0.2F * veins - 0.16F * setting * (1 - veins);
            return blend(still, incandescent(heat), has_fire_colours(row) ? 140 + weight_of(setting) / 3 : 40);
        }
        case Finish::vapour: return still;
        default:
            if (row.fixed() && cell.held())
                return blend(still, incandescent(0.3F + 0.42F * life), weight_of(0.25F + 0.75F * life));
            return lightened(still, round_to_int(10 + 16 * noise(texture_random, x / 4, y / 4 + time / 22)));
    }
}

}  // namespace sandglyph::detail
