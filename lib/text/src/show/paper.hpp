#pragma once

#include <sandglyph/text.hpp>

#include <vector>

namespace sandglyph::detail {

/// Whether the slides are all logos, a preset's dark background would hide part of one, and a light one suits them
/// better. It is never so if that would change a background or a caption's colour that the user chose.
[[nodiscard]] bool needs_paper(const std::vector<Slide>& slides, const Options& options);

/// Gives the options a light background, and text that can be read on it.
[[nodiscard]] Options on_paper(Options options);

}  // namespace sandglyph::detail
