#pragma once

#include "tuning/tuner.hpp"

namespace player {

/// The phases of the turn that is playing, to scrub along. Returns whether it is being dragged.
bool lay_out_timeline(WordContext& context, float width);

}  // namespace player
