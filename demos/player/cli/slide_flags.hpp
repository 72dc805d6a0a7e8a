#pragma once

#include "cli/arguments.hpp"

#include <sandglyph/settings.hpp>

#include <vector>

namespace sandglyph::player {

/// Adds the flags that say what to show.
void add_slide_flags(Arguments& arguments);

/// Replaces `slides` with the texts, logos and lines of text files in the order in which they were given, if any were.
void read_slide_flags(std::vector<Settings::Slide>& slides, const Arguments& arguments, bool words_are_text);

}  // namespace sandglyph::player
