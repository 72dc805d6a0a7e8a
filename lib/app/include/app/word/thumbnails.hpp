#pragma once

#include "app/image/image.hpp"

#include <optional>
#include <string>
#include <vector>

// The fonts that the panels offer, and a small picture of each.
namespace sandglyph::app {

/// The names of the installed families of fonts, in the order of the alphabet.
[[nodiscard]] std::vector<std::string> font_families();

/// A font of the system, and how it would set a text. Lengths are in ems.
struct InstalledFont {
    std::string family;
    int weight = 0;  ///< 0 unless the font was asked for by its full name
    float ascent = 0;
    float descent = 0;
    float x_height = 0;
    bool lacks_characters = false;  ///< whether some are in no installed font
    bool needs_colour = false;      ///< whether some are emoji
};

/// Finds a font as the option `font` does, but never a file. Returns nothing if it is not installed.
[[nodiscard]] std::optional<InstalledFont> find_font(const std::string& name, const std::string& text);

/// The names that have every word of `search` in them, in any case.
[[nodiscard]] std::vector<std::string> names_matching(const std::vector<std::string>& names, const std::string& search);

/// Draws a few white letters in a font, which is named as the option `font` is. Throws Error if it cannot.
[[nodiscard]] Image font_sample(const std::string& font, Size size);

}  // namespace sandglyph::app
