#pragma once

#include "output/image.hpp"

#include <sandglyph/effect.hpp>

namespace player {

/// Telling moments of one cycle, side by side in reading order. It moves the effect.
[[nodiscard]] Image contact_sheet(sandglyph::Effect& effect);

}  // namespace player
