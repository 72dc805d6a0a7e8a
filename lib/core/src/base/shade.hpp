#pragma once

#include "base/blend.hpp"

namespace sandglyph::detail {

/// The factors by which a level of light multiplies each channel. A level of 1 changes nothing. Shade takes on a tint,
/// as light that has bounced between grains does; an even loss would look like grey mud.
[[nodiscard]] constexpr auto light_gains(float level, Colour tint) {
    struct Gains {
        float r, g, b;
    };
    const float lost = std::max(0.0F, 1 - level);
    const auto gain = [&](int channel) { return level * mix(1, static_cast<float>(channel) / 255, lost); };
    return Gains{gain(tint.r), gain(tint.g), gain(tint.b)};
}

[[nodiscard]] constexpr Colour shaded(Colour colour, float level, Colour tint) {
    const auto gains = light_gains(level, tint);
    return {to_channel(static_cast<float>(colour.r) * gains.r), to_channel(static_cast<float>(colour.g) * gains.g),
            to_channel(static_cast<float>(colour.b) * gains.b), colour.a};
}

}  // namespace sandglyph::detail
