#pragma once

#include <sandglyph/text.hpp>

#include <vector>

namespace sandglyph::app {

/// Returns the options with a light background, if the slides are all logos, a preset's dark background would hide part
/// of one, and a light one suits them better. A background or a caption's colour that the user chose is never changed.
[[nodiscard]] Options with_backdrop_for(const std::vector<Slide>& slides, Options options);

}  // namespace sandglyph::app
