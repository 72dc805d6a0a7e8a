#pragma once

#include "playback/playhead.hpp"

#include <sandglyph/effect.hpp>

namespace sandglyph::detail {

/// The project's own way into an Effect, for the player's timeline.
struct EffectInternals {
    [[nodiscard]] static Playhead& playhead(Effect& effect);
    [[nodiscard]] static bool is_on_film(const Effect& effect);
};

}  // namespace sandglyph::detail
