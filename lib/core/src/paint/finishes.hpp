#pragma once

#include "base/blend.hpp"
#include "base/random.hpp"
#include "world/world.hpp"

#include <array>
#include <optional>

// How each Finish looks, whatever the light.
namespace sandglyph::detail {

/// Whether light passes it as it does an empty cell.
[[nodiscard]] constexpr bool is_airy(Cell cell) {
    const Finish finish = row_of(cell.material()).look.finish;
    return finish == Finish::none || finish == Finish::vapour || finish == Finish::flame;
}

/// Moves a colour some 256ths of the way to warm white, or if negative to warm black.
[[nodiscard]] constexpr Colour lightened(Colour colour, int amount) {
    return amount >= 0 ? blend(colour, {255, 244, 220}, static_cast<Weight>(amount))
                       : blend(colour, {30, 12, 8}, static_cast<Weight>(-amount));
}

/// By how much its grain, veins or leaves lighten a cell.
[[nodiscard]] int texture_of(Cell cell, Voxel position);

[[nodiscard]] constexpr Colour vapour_colour(Cell cell) {
    const Look& look = row_of(cell.material()).look;
    return blend(look.deep, look.lit, cell.life() * 36);
}

/// A plant browns next to fire.
[[nodiscard]] constexpr Colour scorched(Colour colour, Cell cell) {
    return cell.is(Material::plant) ? blend(colour, {150, 70, 20}, cell.life() * 32) : colour;
}

/// The light that a cell sheds, with its strength as alpha.
[[nodiscard]] constexpr Colour glow_of(Cell cell) {
    const Look& look = row_of(cell.material()).look;
    if (look.finish == Finish::liquid) return look.glow;
    const unsigned eighths = look.finish == Finish::glassy && !cell.held() ? 0 : cell.life() + 1;
    return {look.glow.r, look.glow.g, look.glow.b, static_cast<std::uint8_t>(look.glow.a * eighths / 8)};
}

/// The step by which a world's cells flicker, if any glow.
[[nodiscard]] std::optional<std::uint64_t> flicker_step(const World& world);

/// Premultiplied: a flat background, or else the dusk in one row of some.
[[nodiscard]] Colour sky_colour(std::optional<Colour> background, int row, int rows);

/// From dull red at 0 to nearly white at 1.
[[nodiscard]] Colour incandescent(float heat);

/// It comes round before a float would lose its fractions.
[[nodiscard]] constexpr float flicker_time(std::uint64_t step) {
    return static_cast<float>(step % (1U << 16U));
}

/// A cell that glows, as it looks at one step. `still` is its premultiplied colour without the glow.
[[nodiscard]] Colour flickering(Colour still, Cell cell, Voxel position, std::uint64_t step);

}  // namespace sandglyph::detail
