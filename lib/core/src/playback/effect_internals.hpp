#pragma once

#include "playback/playhead.hpp"

#include <sandglyph/effect.hpp>

namespace sandglyph::detail {

/// Gives the project's other libraries an Effect's playhead, for timelines and resizing.
struct EffectInternals {
    [[nodiscard]] static Playhead& playhead(Effect& effect);
    [[nodiscard]] static bool is_on_film(const Effect& effect);
};

}  // namespace sandglyph::detail
