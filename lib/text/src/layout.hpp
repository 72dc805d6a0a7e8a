#pragma once

#include "shaper.hpp"

#include <sandglyph/options.hpp>

#include <span>
#include <string>
#include <vector>

namespace sandglyph::detail {

/// Glyphs fitted to a canvas.
struct Layout {
    std::vector<Glyph> glyphs;
    float em = 0;   ///< in pixels
    Vector origin;  ///< the pixel from which the glyphs' origins count
    Rect area;      ///< the pixels that they touch
};

/// Throws Error if the text has nothing to draw.
[[nodiscard]] Layout lay_out(const Font& font, std::span<const std::u32string> paragraphs, Size canvas,
                             const Options& options);

}  // namespace sandglyph::detail
