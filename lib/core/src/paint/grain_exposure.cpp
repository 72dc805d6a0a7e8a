#include "paint/grain_exposure.hpp"

#include "base/shade.hpp"
#include "ground/floor.hpp"
#include "paint/sprites.hpp"

namespace sandglyph::detail {
namespace {

/// A loose grain's radius in cells. Most are fine, a few in a hundred are coarse, and one in some hundreds is a crumb.
float radius_for(std::uint16_t look, float variety) {
    const float rank = 1 - static_cast<float>(look) * 0x1p-16F;
    // From 0 to 1 over the coarsest grains, of which there is one in `rarity`.
    const auto among_top = [&](float rarity) {
        const float part = saturate(1 - rarity * (1 - rank));
        return part * part;
    };
    const float extra = 0.08F * variety * rank + 0.23F * among_top(3.2F) + 0.2F * among_top(22) + 0.7F * among_top(150);
    return std::max(0.18F, 0.4F + variety * (extra - 0.14F));
}

/// From 0 to 1 as a grain starts to blur. Its companions, which are sharp, then hand their light over to it.
float blur_of(const ExposedGrains& grains, std::size_t i) {
    return saturate(2 * std::max(std::abs(grains.smear_x[i]), std::abs(grains.smear_y[i])) - 1.5F);
}

}  // namespace

GrainExposure::GrainExposure(Grid grid, const Options& options)
    : grid_{grid},
      snap_{options.snap},
      squares_{has_square_grains(options)},
      variety_{options.grain_variety},
      shading_{std::min(1.0F, 2 * options.self_shadow)},
      // A solid word is dark where it breaks, so the grains that leave it must not start bright.
      shade_at_release_{options.thickness > 0 ? 0.55F : 0},
      shutter_{static_cast<float>(options.streak.count() * ticks_per_second)},
      floor_{static_cast<float>(floor_pixel_row(grid, options))},
      scatter_{options.floor_height > 0 ? 27 * point_size(grid.canvas) : 0},
      darkest_{deepest_shade(options.shade_colour)} {}

inline void GrainExposure::locate(ExposedGrains& out, const Batch& batch, const SandView& sand) const {
    constexpr float furthest = 30'000;
    const auto size = static_cast<float>(grid_.grain);
    const auto overhang = static_cast<float>(grid_.overhang());
    const bool snap = snap_;
    const float tick_fraction = sand.tick_fraction;
    const auto to_pixels = [&](ExposedGrains::Each<float>& pixels, const float* cells, const float* moves,
                               float offset) {
        for (std::size_t i = 0; i < batch.count; ++i) {
            const float cell = std::min(std::max(cells[i] - moves[i] * tick_fraction, -furthest), furthest);
            pixels[i] = std::min(
                std::max(((snap ? static_cast<float>(round_to_int(cell)) : cell) + 0.5F) * size - offset, -furthest),
                furthest);
        }
    };
    out.count = batch.count;
    to_pixels(out.x, &batch.air.x[batch.first], &batch.air.dx[batch.first], 0);
    to_pixels(out.y, &batch.air.y[batch.first], &batch.air.dy[batch.first], overhang);
    const float half_shutter = size * shutter_ * sand.speed / 2;
    const float* const dxs = &batch.air.dx[batch.first];
    const float* const dys = &batch.air.dy[batch.first];
    const std::uint16_t* const looks = &batch.air.look[batch.first];
    for (std::size_t i = 0; i < batch.count; ++i) {
        out.smear_x[i] = dxs[i] * half_shutter;
        out.smear_y[i] = dys[i] * half_shutter;
        out.random_bits[i] = (looks[i] + 1U) * 0x9e3779b1U;
    }
}

void GrainExposure::expose_flat(ExposedGrains& out, const Batch& batch, const SandView& sand) const {
    locate(out, batch, sand);
    for (std::size_t i = 0; i < batch.count; ++i) {
        out.looseness[i] = 0;
        out.radius[i] = static_cast<float>(grid_.grain) / 2;
        out.colour[i] = bits_of(batch.air.colour[batch.first + i]);
    }
}

void GrainExposure::expose(ExposedGrains& out, const Batch& batch, const SandView& sand, const AirLight& light) const {
    vectorised([&] {
        locate(out, batch, sand);
        ExposedGrains::Each<int> levels;
        ExposedGrains::Each<float> opacities;
        read_light(levels, out, light);
        shape(out, opacities, batch, sand, levels);
        shade(out, batch, levels, opacities);
    });
}

inline void GrainExposure::read_light(ExposedGrains::Each<int>& levels, const ExposedGrains& grains,
                                      const AirLight& light) {
    const std::size_t count = grains.count;
    // Each grain reads the light a little aside from where it is, which hides the lattice.
    const float per_pixel = 1 / static_cast<float>(light.spacing());
    const Rect nodes = light.levels().bounds();
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint32_t random_bits = grains.random_bits[i];
        const auto node = [&](float pixel, int end) {
            return std::min(std::max(static_cast<int>(pixel * per_pixel + unit(random_bits)), 0), end - 1);
        };
        levels[i] = node(grains.y[i], nodes.bottom) * nodes.right + node(grains.x[i], nodes.right);
    }
    const std::uint8_t* const node_levels = light.levels().values().data();
    for (std::size_t i = 0; i < count; ++i) levels[i] = node_levels[levels[i]];
}

inline void GrainExposure::shape(ExposedGrains& out, ExposedGrains::Each<float>& opacities, const Batch& batch,
                                 const SandView& sand, const ExposedGrains::Each<int>& levels) const {
    const std::size_t count = batch.count;
    const float* const dxs = &batch.air.dx[batch.first];
    const float* const dys = &batch.air.dy[batch.first];
    const std::uint16_t* const looks = &batch.air.look[batch.first];
    const std::uint16_t* const timestamps = &batch.air.timestamp[batch.first];
    const bool clumped = batch.kind == GrainKind::clumped;
    const auto size = static_cast<float>(grid_.grain);
    // A grain at rest covers about its cell. Those of a clump overlap, so that it has no holes as it turns.
    const float resting = clumped ? std::max(0.95F, 0.75F * size) : 0.7F * size - 0.2F;
    const float per_speed = clumped ? 0 : 1 / (3.5F * point_size(grid_.cells()));
    const float per_age = batch.kind == GrainKind::falling ? 1.0F / 14 : 0;
    const int by_heap = clumped ? 0 : AirLight::by_heap;
    const float variety = variety_;
    const float per_floor = 3 / floor_;
    const float scatter = scatter_;
    const auto now = static_cast<std::uint16_t>(sand.wind_tick);
    const float tick_fraction = sand.tick_fraction;
    for (std::size_t i = 0; i < count; ++i) {
        const float speed = length_of({dxs[i], dys[i]});
        const float age = static_cast<float>(static_cast<std::uint16_t>(now - timestamps[i])) - tick_fraction;
        const float under_way = saturate(std::max(speed * per_speed, age * per_age));
        // The heap shows no single grains, so one that leaves it fades in, and is loose from the start.
        const bool leaves_heap = (levels[i] & by_heap) != 0;
        const float loose = out.looseness[i] = leaves_heap ? 1 : under_way;
        opacities[i] = (leaves_heap ? saturate(9 * under_way) : 1) * (1 - 0.06F * loose);
        out.radius[i] = mix(resting, size * radius_for(looks[i], variety), loose);
    }
    for (std::size_t i = 0; scatter > 0 && i < count; ++i) {
        const float depth = signed_unit(out.random_bits[i] << 5U) * unit(out.random_bits[i] << 13U);
        out.y[i] += scatter * depth * saturate(out.y[i] * per_floor - 2) * out.looseness[i];
    }
}

inline void GrainExposure::shade(ExposedGrains& out, const Batch& batch, const ExposedGrains::Each<int>& levels,
                                 const ExposedGrains::Each<float>& opacities) const {
    const std::size_t count = batch.count;
    const Colour* const colours = &batch.air.colour[batch.first];
    const float variety = variety_;
    const std::uint32_t darkest = bits_of(darkest_);
    constexpr std::uint32_t flash = bits_of({255, 255, 255});
    const float per_flash = 1 / (9 * point_size(grid_.canvas));
    const float facets = 0.44F * std::min(variety, 1.0F) * shading_;
    const float shade_at_rest = batch.kind == GrainKind::falling ? shade_at_release_ : 0;
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint32_t random_bits = out.random_bits[i];
        const float loose = out.looseness[i];
        // Grains turn different faces to the light, and as they tumble, a few flash.
        const float facet = unit(random_bits << 9U);
        const float level = static_cast<float>(levels[i] & AirLight::full_level) * (1.0F / AirLight::full_level);
        // Even in a crowd some lie in front, and catch light that the rest do not.
        const float lit = mix(level, 1, saturate(0.8F - 2.4F * facet)) * (1 - facets * facet * facet);
        const auto tumble = static_cast<std::uint32_t>(static_cast<int>((out.x[i] + out.y[i]) * per_flash));
        const bool flashes = unit(random_bits + tumble * 0x85ebca6bU) < 0.005F * variety;
        const std::uint32_t colour = bits_at(colours + i);
        const float darkness = std::max(loose, shade_at_rest) * (1 - lit);
        const std::uint32_t shown = blend(warmed(colour, darkness), flashes ? flash : darkest,
                                          weight_of(flashes ? 0.8F * loose * lit : darkness));
        out.colour[i] = with_alpha(shown, round_positive(static_cast<float>(alpha_of(colour)) * opacities[i]));
    }
}

void GrainExposure::expose_companions(ExposedGrains& out, const ExposedGrains& grains, int number) const {
    const auto size = static_cast<float>(grid_.grain);
    const std::uint32_t salt = hash32(static_cast<std::uint32_t>(number) + 1) | 1U;
    out.count = grains.count;
    vectorised([&out, &grains, size, salt] {
        for (std::size_t i = 0; i < grains.count; ++i) {
            const std::uint32_t random_bits = (grains.random_bits[i] ^ grains.random_bits[i] >> 15U) * salt;
            const float loose = grains.looseness[i];
            out.x[i] = grains.x[i] + 2.6F * size * loose * signed_unit(random_bits);
            out.y[i] = grains.y[i] + 4 * size * loose * signed_unit(random_bits << 8U);
            out.radius[i] = loose * (1 - blur_of(grains, i)) * mix(0.16F, 0.5F, unit(random_bits << 16U));
            out.colour[i] = grains.colour[i];
            out.pieces[i] = out.radius[i] > 0 ? 1 : 0;
        }
    });
}

// The work must not grow with the speed. Past the budget, a random few of the grains stand for all, and are that much
// brighter, so the light is the same on average. A clump would show holes, and tiles are few, so those keep every one.
void GrainExposure::divide_smears(ExposedGrains& grains, GrainKind kind, int companions) const {
    constexpr float max_pieces = 256;
    const bool clumped = kind == GrainKind::clumped;
    const float budget = clumped || snap_ ? max_pieces : piece_budget();
    // Faint pieces let more through than the solid clump that they stand for, so they are made denser.
    const float density = clumped ? 1.7F : 1;
    const auto size = static_cast<float>(grid_.grain);
    const float per_small_piece = 1 / (squares_ ? size : Speck::max_length);
    const float per_large_piece = 1 / (squares_ ? size : 12 * size);
    // A companion covers two thirds of a pixel on average, which is this much of a disc's squared radius.
    const float handed_over = 0.21F * static_cast<float>(companions);
    vectorised([=, &grains] {
        for (std::size_t i = 0; i < grains.count; ++i) {
            const float grown = handed_over * grains.looseness[i] * blur_of(grains, i);
            const float radius = grains.radius[i] = std::sqrt(grains.radius[i] * grains.radius[i] + grown);
            const float length = 2 * std::max(std::abs(grains.smear_x[i]), std::abs(grains.smear_y[i]));
            const float needed = length * (radius > Speck::max_radius ? per_large_piece : per_small_piece) + 0.75F;
            const int count = static_cast<int>(std::min(std::max(needed, 1.0F), max_pieces));
            const auto pieces = static_cast<float>(count);
            const float share = std::min(1.0F, density / std::min(pieces, budget));
            const int alpha = round_positive(static_cast<float>(alpha_of(grains.colour[i])) * share);
            const int seen = alpha > 0 ? count : 0;
            grains.pieces[i] = unit(grains.random_bits[i] * 0x85ebca6bU) * pieces < budget ? seen : 0;
            grains.colour[i] = with_alpha(grains.colour[i], alpha);
            grains.smear_x[i] /= pieces;
            grains.smear_y[i] /= pieces;
        }
    });
}

}  // namespace sandglyph::detail
