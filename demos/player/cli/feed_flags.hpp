#pragma once

#include "cli/arguments.hpp"

#include <sandglyph/settings.hpp>
#include <sandglyph/text.hpp>

namespace sandglyph::player {

/// If the flags or the file ask for a feed, returns its slide and any photographs, and else the slides that were typed.
/// With no slides, those of the file stay. Throws Error for a text or a logo too many.
[[nodiscard]] std::vector<Settings::Slide> slides_for_feed(const std::vector<Settings::Slide>& typed,
                                                           const Arguments& arguments, const Settings& in_file);

/// Returns a Warn that reports each warning once, however many surfaces or changes give it.
[[nodiscard]] Warn warn_once();

}  // namespace sandglyph::player
