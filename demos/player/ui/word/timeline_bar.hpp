#pragma once

#include "ui/word/word_context.hpp"

namespace sandglyph::player {

/// Lays out the phases of the current transition, to scrub along. Returns whether they are being dragged.
bool lay_out_timeline(WordContext& context, float width);

}  // namespace sandglyph::player
