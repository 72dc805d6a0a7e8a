#pragma once

#include "ui/word/word_context.hpp"

namespace sandglyph::player {

/// The phases of the turn that is playing, to scrub along. Returns whether it is being dragged.
bool lay_out_timeline(WordContext& context, float width);

}  // namespace sandglyph::player
