#pragma once

#include "base/blend.hpp"

#include <array>

namespace sandglyph::detail {

/// Evenly spaced colours, whose alpha says how much of a cell's own colour they cover.
using DissolveRamp = std::array<Colour, 4>;

[[nodiscard]] inline std::uint32_t colour_along(const DissolveRamp& ramp, float share) {
    const auto toward = [&](std::uint32_t from, std::size_t stop) {
        return blend(from, bits_at(&ramp[stop]), weight_of(saturate(3 * share + 1 - static_cast<float>(stop))));
    };
    return toward(toward(toward(bits_at(ramp.data()), 1), 2), 3);
}

/// How one kind of debris moves and looks. The defaults are sand's. Lengths are in reaches, which grow with the
/// picture.
struct DissolveStyle {
    Vec2 heading{0, 1};          ///< the way that the front runs
    float crossing = 0.4F;       ///< the share of the duration that this takes
    float front_depth = 0.03F;   ///< the share of that for which a cell is tinted before it comes loose
    float weight = 1.15F;        ///< the share of gravity that acts
    float wind = 0;              ///< reaches/s², against the heading
    float drag = 1.4F;           ///< 1/s
    float swirl = 0.07F;         ///< reaches/s, alike for neighbours
    float scatter = 0.15F;       ///< reaches/s, different for each grain
    float flutter = 0;           ///< reaches from side to side
    float roughness = 0.4F;      ///< how much grains differ in the light
    float coarse_share = 0.02F;  ///< the share of grains that are larger than a cell
    float coarse_radius = 1.4F;  ///< in cells, at most
    float fine_life = 1;         ///< how long the other grains last, as a share of how long those do
    DissolveRamp front{transparent, transparent, {240, 205, 150, 20}, {255, 225, 170, 90}};  ///< as the front nears
    DissolveRamp flight{transparent, transparent, transparent, transparent};                 ///< as a grain ages
    Colour wake = transparent;   ///< is left for a moment where a cell was
    Colour rim{30, 14, 5, 140};  ///< covers the far edge of a coarse grain
};

inline constexpr DissolveStyle embers_style{.crossing = 0.5F,
                                            .front_depth = 0.22F,
                                            .weight = -0.7F,
                                            .swirl = 0.34F,
                                            .roughness = 0.15F,
                                            .coarse_radius = 1.6F,
                                            .fine_life = 0.6F,
                                            .front = {{{60, 25, 5, 0}, {28, 8, 4, 235}, {190, 36, 6}, {255, 225, 120}}},
                                            .flight = {{{255, 240, 170}, {255, 165, 40}, {235, 70, 14}, {80, 46, 42}}},
                                            .wake = {255, 110, 20, 200},
                                            .rim = {255, 70, 5, 200}};

inline constexpr DissolveStyle dust_style{
    .heading = {-1, 0},
    .crossing = 0.48F,
    .weight = -0.15F,
    .wind = 11,
    .swirl = 0.5F,
    .roughness = 0.15F,
    .coarse_share = 0,
    .flight = {{{190, 172, 150, 60}, {196, 178, 152, 170}, {186, 170, 150, 210}, {170, 160, 150}}}};

inline constexpr DissolveStyle snow_style{
    .front_depth = 0.3F,
    .weight = 0.9F,
    .drag = 5,
    .scatter = 0.6F,
    .flutter = 0.09F,
    .roughness = 0.04F,
    .coarse_radius = 2.2F,
    .fine_life = 0.45F,
    .front = {{{150, 190, 240, 0}, {155, 195, 242, 170}, {205, 225, 250}, {250, 253, 255}}},
    .flight = {{{200, 220, 248}, {240, 247, 255}, {245, 250, 255}, {245, 250, 255}}},
    .rim = {70, 110, 185}};

/// In the order of DebrisKind.
inline constexpr std::array dissolve_styles{DissolveStyle{}, embers_style, dust_style, snow_style};

}  // namespace sandglyph::detail
