#pragma once

#include "font.hpp"

#include <span>
#include <string>
#include <vector>

namespace sandglyph::detail {

/// From one baseline to the next, in ems.
inline constexpr float line_pitch = 1.04F;

/// The room that text has, in pixels.
struct Room {
    float width = 0;
    float height = 0;
    float largest_em = 0;
};

/// Breaks paragraphs into lines of even length. It adds lines only where they let the text be clearly larger.
[[nodiscard]] std::vector<std::u32string> wrap(const Font& font, std::span<const std::u32string> paragraphs, Room room);

}  // namespace sandglyph::detail
