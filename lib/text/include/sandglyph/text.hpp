#pragma once

#include <sandglyph/options.hpp>
#include <sandglyph/stencil.hpp>
#include <sandglyph/types.hpp>

#include <string_view>

namespace sandglyph {

/// Sets UTF-8 text on a canvas: centred, wrapped if that makes it much larger, and never clipped.
/// Throws Error if the text is blank, too long or not UTF-8, or if the font, the size or an option cannot be used.
[[nodiscard]] Stencil text_stencil(std::string_view text, Size canvas, const Options& options = {});

}  // namespace sandglyph
