#pragma once

#include "base/strings.hpp"
#include "font.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The system's fonts. The build chooses one of the sources that are named installed_fonts_*.cpp.
namespace sandglyph::detail {

/// What a fallback font should be like.
struct FontStyle {
    std::string family;
    int weight = 0;
    std::string language{};  ///< a BCP 47 tag, or empty
};

/// Whether a name is that of a kind of font, such as serif.
[[nodiscard]] bool is_generic_family(const std::string& name);

/// The font of a family that is nearest to a weight, or the font with a full name such as "DejaVu Sans Bold". If
/// neither is installed, it is the font that the system gives as an alias, as Liberation Sans is for Arial.
[[nodiscard]] std::optional<FontFile> find_family(const std::string& name, int weight);

/// The fonts that have all of some characters. Those made for the language come first, then those most like the family.
[[nodiscard]] std::vector<FontFile> find_fonts_with(std::u32string_view characters, const FontStyle& style,
                                                    bool in_colour);

/// The names of the installed families that can be drawn at any size, in the order of the alphabet.
[[nodiscard]] std::vector<std::string> installed_families();

}  // namespace sandglyph::detail
