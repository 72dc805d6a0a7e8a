#pragma once

#include "base/blend.hpp"

namespace sandglyph::detail {

/// What a level of light multiplies each channel by. At 1 it changes nothing. Shade loses green and blue before
/// red, as light that has bounced between grains does; an even loss would look like grey mud.
[[nodiscard]] constexpr auto light_gains(float level) {
    struct Gains {
        float r, g, b;
    };
    const float lost = std::max(0.0F, 1 - level);
    return Gains{level, level * (1 - 0.3F * lost), level * (1 - 0.34F * lost)};
}

[[nodiscard]] constexpr Colour shaded(Colour colour, float level) {
    const auto gains = light_gains(level);
    return {to_channel(static_cast<float>(colour.r) * gains.r), to_channel(static_cast<float>(colour.g) * gains.g),
            to_channel(static_cast<float>(colour.b) * gains.b), colour.a};
}

}  // namespace sandglyph::detail
