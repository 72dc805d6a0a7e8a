#pragma once

#include "wrapping.hpp"

#include <string_view>
#include <vector>

namespace sandglyph::detail {

/// Lines of glyphs, sized to fit their room.
struct Layout {
    std::vector<Glyph> glyphs;
    Box ink;
    float em = 0;  ///< in pixels

    /// Of the ink, in pixels.
    [[nodiscard]] Vector extent() const { return {ink.width() * em, ink.height() * em}; }
};

/// The glyphs point into `fonts`. Throws Error if the text cannot be read, or has nothing to draw.
[[nodiscard]] Layout lay_out(FontSet& fonts, std::string_view text, Room room, const Options& options);

}  // namespace sandglyph::detail
