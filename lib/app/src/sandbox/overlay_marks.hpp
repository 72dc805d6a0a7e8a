#pragma once

#include "app/sandbox/materials.hpp"
#include "app/sandbox/overlay.hpp"

#include <cstdint>

// What the flat scene's overlay and the box's share.
namespace sandglyph::app {

[[nodiscard]] constexpr Colour faint_white(std::uint8_t alpha) {
    return {255, 255, 255, alpha};
}

/// Returns the translucent colour in which a tool's material is previewed. The eraser's is white.
[[nodiscard]] inline Colour preview_colour(Material material, std::uint8_t alpha = 110) {
    Colour colour = material == Material::empty ? faint_white(alpha) : material_colour(material);
    colour.a = alpha;
    return colour;
}

/// Draws a light ring on a dark one, so that it shows on any material.
inline void draw_ring(OverlayCanvas& canvas, Vec2 centre, float radius, Colour colour = faint_white(225)) {
    canvas.circle(centre, radius, {0, 0, 0, 150}, 0.22F * canvas.style().em);
    canvas.circle(centre, radius, colour, 0.1F * canvas.style().em);
}

}  // namespace sandglyph::app
