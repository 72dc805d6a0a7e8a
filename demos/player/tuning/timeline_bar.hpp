#pragma once

#include "tuning/tuner.hpp"

namespace player {

/// The phases of the turn that is playing, to scrub along. Returns whether it is being dragged.
bool lay_out_timeline(Tuner& tuner, float width);

}  // namespace player
