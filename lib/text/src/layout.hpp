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
    /// In pixels, with the top left of the ink at `corner`.
    [[nodiscard]] Vector origin_of(const Glyph& glyph, Vector corner) const {
        return {corner.x + (glyph.origin.x - ink.left) * em, corner.y + (glyph.origin.y - ink.top) * em};
    }
};

enum class Digits {
    natural,
    steady,  ///< Any digit can replace another, and nothing else moves.
};

/// The glyphs point into `fonts`. Throws Error if the text cannot be read, or has nothing to draw.
[[nodiscard]] Layout lay_out(FontSet& fonts, std::string_view text, Room room, const Options& options,
                             Digits digits = Digits::natural);

}  // namespace sandglyph::detail
