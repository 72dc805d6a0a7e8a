#pragma once

#include "base/blend.hpp"
#include "base/vec3.hpp"
#include "grains/solid.hpp"

#include <sandglyph/options.hpp>

// Light is linear, and a Vec3 holds its red, green and blue. A gamma of 2 stands in for sRGB's.
namespace sandglyph::detail {

[[nodiscard]] constexpr Vec3 linear_of(std::uint32_t colour) {
    const auto channel = [&](unsigned shift) { return static_cast<float>(static_cast<int>(colour >> shift & 0xffU)); };
    const Vec3 levels{channel(0), channel(8), channel(16)};
    return levels * levels * (1.0F / (255 * 255));
}

[[nodiscard]] constexpr Vec3 linear_of(Colour colour) {
    return linear_of(bits_of(colour));
}

/// Turns light into an opaque pixel as film does: highlights roll off, and shadows deepen. `dither` is from 0 to 1.
[[nodiscard]] inline std::uint32_t developed(Vec3 light, float dither) {
    const auto channel = [&](float value) {
        const float level = 1.3F * saturate(std::sqrt(std::abs(value)) * (1 / 1.3F));
        const float excess = saturate(level - 0.7F);
        const float rolled = level - excess * excess * (1 / 1.2F);
        return static_cast<std::uint32_t>(static_cast<int>(254.9F * mix(rolled, smoothstep(rolled), 0.25F) + dither));
    };
    return channel(light.x) | channel(light.y) << 8U | channel(light.z) << 16U | alpha_bits;
}

/// A low sun from the left and the front, a cool sky, and the warm light that the ground throws back.
struct Daylight {
    explicit Daylight(const Options& options) : shadow_strength{options.shadows} {
        const bool is_flat_colour = options.draw_background && options.background_top == options.background_bottom;
        ground = linear_of(is_flat_colour ? options.background_top : options.ground_colour);
        if (options.stage == ShapeStage::bed) {
            to_sun = normalised({-2.5F, -1.9F, -1});
            up = {0, 0, -1};
            sun = {2.35F, 2.1F, 1.8F};
            sky = {0.22F, 0.19F, 0.22F};
            bed_share = 1;
        } else if (!shows_ground(options)) {
            // A studio's light is nearly white.
            sun = {1.5F, 1.42F, 1.3F};
            sky = {0.22F, 0.24F, 0.28F};
        }
        bounce = mix(Vec3{0.3F, 0.22F, 0.15F}, ground, 0.6F) * 0.36F;
    }

    /// `sunlit` is how much of the sun reaches a surface, and `openness` how much of its surroundings it sees.
    [[nodiscard]] Vec3 on(Vec3 normal, float sunlit, float openness) const {
        const float facing = saturate(dot(normal, to_sun));
        return sun * (facing * mix(1, sunlit, shadow_strength)) +
               mix(bounce, sky, 0.5F + 0.5F * dot(normal, up)) * openness;
    }
    /// The albedo of sand in the air. Over a bed it is the bed's own, whichever cell of the shape it stands for.
    [[nodiscard]] Vec3 albedo_in_air(std::uint32_t colour) const {
        return mix(linear_of(colour), ground * 0.72F, bed_share);
    }

    Vec3 to_sun = normalised({-1.45F, -0.5F, -1});
    Vec3 up{0, -1, 0};
    Vec3 sun{1.72F, 1.36F, 1};
    Vec3 sky{0.14F, 0.17F, 0.38F};
    Vec3 ground;  ///< its albedo
    Vec3 bounce;
    float shadow_strength;
    float bed_share = 0;
};

}  // namespace sandglyph::detail
