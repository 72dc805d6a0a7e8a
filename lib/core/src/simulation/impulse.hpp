#pragma once

#include "base/maths.hpp"
#include "base/random.hpp"
#include "base/rects.hpp"

#include <optional>

namespace sandglyph::detail {

/// A blast or a push that throws the grains within a circle, in cells and ticks.
struct Impulse {
    Vec2 centre;
    float radius = 0;
    float outward_speed = 0;
    Vec2 velocity;

    /// Holds every cell that the impulse can throw.
    [[nodiscard]] Rect bounds() const {
        return grown(rect_of(Point{round_to_int(centre.x), round_to_int(centre.y)}), round_to_int(radius) + 1);
    }

    /// The velocity given to a grain in a cell, or none if it is out of reach. Chance frays the hole's edge, and
    /// spreads the grains into a cloud.
    [[nodiscard]] std::optional<Vec2> velocity_at(Point cell, Random random) const {
        const std::uint32_t bits = random.bits(cell.x, cell.y);
        const Vec2 away = to_vec2(cell) - centre;
        const float distance = length_of(away);
        if (distance >= radius * (1 - 0.45F * unit(bits) * unit(bits))) return std::nullopt;
        const float force = mix(0.25F, 1.1F, unit(bits << 8U)) * (1 - 0.5F * distance / radius);
        const Vec2 aim = away * (outward_speed / std::max(distance, 1.0F)) + velocity;
        const float veer = 0.35F * signed_unit(hash32(bits));
        return rotated(aim, {1, veer}) * force;
    }
};

}  // namespace sandglyph::detail
