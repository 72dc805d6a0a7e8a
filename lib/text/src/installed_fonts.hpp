#pragma once

#include "font.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The system's fonts. The build chooses between installed_fonts_fontconfig.cpp and installed_fonts_none.cpp.
namespace sandglyph::detail {

/// The font of a family that is nearest to a weight, or the font with a full name such as "DejaVu Sans Bold".
[[nodiscard]] std::optional<FontFile> find_family(const std::string& name, int weight);

/// The fonts that have all of some characters. Those most like `family` come first.
[[nodiscard]] std::vector<FontFile> find_fonts_with(std::u32string_view characters, const std::string& family,
                                                    int weight, bool in_colour);

/// The reason why a family was not found, worded to follow its name in a warning.
[[nodiscard]] std::string_view why_no_family();

}  // namespace sandglyph::detail
