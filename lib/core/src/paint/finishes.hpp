#pragma once

#include "base/blend.hpp"
#include "base/random.hpp"
#include "world/world.hpp"

#include <array>
#include <cmath>
#include <optional>

// How each Finish looks, whatever the light.
namespace sandglyph::detail {

/// Whether light passes through a material as it does through an empty cell.
[[nodiscard]] inline bool passes_light(const MaterialRow& row) {
    return row.material == Material::empty || row.look.finish == Finish::vapour || row.look.finish == Finish::flame;
}

/// How much of its life a cell has left, from 0 to 7. What does not age has it all.
[[nodiscard]] inline unsigned life_of(const MaterialRow& row, Cell cell) {
    return row.ages_in(cell) > 0 && !row.is_powder() ? cell.life() : Cell::full_life;
}

inline constexpr Colour warm_white{255, 244, 220};

/// Moves a colour `amount` 256ths of the way to warm white, or to warm black if `amount` is negative.
[[nodiscard]] constexpr Colour lightened(Colour colour, int amount) {
    return amount >= 0 ? blend(colour, warm_white, static_cast<Weight>(amount))
                       : blend(colour, {30, 12, 8}, static_cast<Weight>(-amount));
}

/// The amount by which the grain, veins or leaves of its material lighten a cell.
[[nodiscard]] int texture_of(const MaterialRow& row, Cell cell, Voxel position);

/// A vapour darkens as it grows old, and an opaque one billows.
[[nodiscard]] Colour vapour_colour(const MaterialRow& row, Cell cell, Point position = {});

/// The light that a cell sheds, with its strength as alpha. A solid that ages only while it is held glows only then.
[[nodiscard]] inline Colour glow_of(const MaterialRow& row, Cell cell) {
    Colour glow = row.look.glow;
    if (row.is_liquid()) return glow;
    const bool has_cooled = row.fixed() && row.ages_held > row.ages && !cell.held();
    glow.a = static_cast<std::uint8_t>(has_cooled ? 0 : glow.a * (life_of(row, cell) + 1) / 8);
    return glow;
}

/// Whether a flame or a melt is of a warm colour, and so is drawn as a hot body is. Any other keeps its own colour.
[[nodiscard]] inline bool has_fire_colours(const MaterialRow& row) {
    const Colour colour = row.look.lit;
    return colour.r > 200 && colour.r >= colour.g && colour.g >= colour.b;
}

/// What is hotter than this glows.
inline constexpr Heat red_heat = (420 - room_temperature) * heat_per_degree;

/// The mean heat of a cell and of those like it in its block. Heat runs through metal in waves, which would show as
/// stripes.
[[nodiscard]] inline Heat shown_heat(const World& world, Point cell) {
    const Material material = world.material_at(cell);
    const Heat own = world.heat_at(cell);
    if (own == 0) return 0;
    int sum = own;
    for (const Point other : {Point{cell.x + 1, cell.y}, Point{cell.x, cell.y + 1}, Point{cell.x + 1, cell.y + 1}})
        sum +=
            world.material_at(other) == material && contains(rect_of(world.size()), other) ? world.heat_at(other) : own;
    return static_cast<Heat>(sum / 4);
}

/// A temperature as the `heat` of `incandescent`.
[[nodiscard]] inline float incandescence_of(Heat heat) {
    return std::sqrt(saturate(static_cast<float>(heat - red_heat) / (2100 * heat_per_degree))) * 0.9F;
}

/// The step number that drives the flicker of a world's cells, or nothing if no cell glows or lives.
[[nodiscard]] std::optional<std::uint64_t> flicker_step(const World& world);

/// The premultiplied colour of one row of the sky: the flat background if there is one, or else a gradient of dusk.
[[nodiscard]] Colour sky_colour(std::optional<Colour> background, int row, int rows);

/// The colour of a hot body, from dull red at a heat of 0 to nearly white at 1.
[[nodiscard]] inline Colour incandescent(float heat) {
    static constexpr auto colours = [] {
        constexpr auto ramp = std::to_array<Colour>(
            {{70, 16, 14}, {176, 32, 14}, {246, 92, 18}, {255, 168, 40}, {255, 226, 120}, {255, 250, 220}});
        std::array<Colour, 256> table{};
        for (Weight level = 0; level < table.size(); ++level)
            table[level] = blend(ramp[level * 5 / 256], ramp[level * 5 / 256 + 1], level * 5 % 256);
        return table;
    }();
    return colours[weight_of(saturate(heat) * 0.999F)];
}

/// A step number as a time for noise. The time wraps round before a float would lose its fractions.
[[nodiscard]] constexpr float flicker_time(std::uint64_t step) {
    return static_cast<float>(step % (1U << 16U));
}

/// A cell that glows, as it looks at one step. `still` is its premultiplied colour without the glow.
[[nodiscard]] Colour flickering(Colour still, const MaterialRow& row, Particle particle, Voxel position,
                                std::uint64_t step);

}  // namespace sandglyph::detail
