#pragma once

#include "logo/zones.hpp"

namespace sandglyph::detail {

/// Gives back to the logo the holes that are probably paint: highlights, which fade into what is round them, and the
/// lettering on a badge. The holes of letters and the insides of rings and frames stay open. Returns whether enough
/// was filled to be noticed.
bool fill_painted_holes(Zones& picture);

}  // namespace sandglyph::detail
