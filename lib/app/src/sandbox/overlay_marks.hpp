#pragma once

#include "app/sandbox/overlay.hpp"

#include <cstdint>

// What the flat scene's overlay and the box's share.
namespace sandglyph::app {

[[nodiscard]] constexpr Colour faint_white(std::uint8_t alpha) {
    return {255, 255, 255, alpha};
}

/// Returns the translucent colour in which a tool's material is previewed. The eraser's is white.
[[nodiscard]] inline Colour preview_colour(const Scene& scene, Material material, std::uint8_t alpha = 110) {
    // For one frame after a change of rules, the brush may still hold a material that they lack.
    if (material == Material::empty || !scene.materials().has(material)) return faint_white(alpha);
    Colour colour = scene.materials()[material].colour;
    colour.a = alpha;
    return colour;
}

/// Draws a light ring on a dark one, so that it shows on any material.
inline void draw_ring(OverlayCanvas& canvas, Vec2 centre, float radius, Colour colour = faint_white(225)) {
    canvas.circle(centre, radius, {0, 0, 0, 150}, 0.22F * canvas.style().em);
    canvas.circle(centre, radius, colour, 0.1F * canvas.style().em);
}

}  // namespace sandglyph::app
