#pragma once

#include <sandglyph/options.hpp>
#include "app/image/image.hpp"

#include <string>
#include <vector>

// What the panels offer to choose from, and a small picture of each.
namespace sandglyph::app {

/// The names of the installed families of fonts, in the order of the alphabet.
[[nodiscard]] std::vector<std::string> font_families();

/// The names that have every word of `search` in them, in any case.
[[nodiscard]] std::vector<std::string> names_matching(const std::vector<std::string>& names, const std::string& search);

/// Draws a few white letters in a font, which is named as the option `font` is. Throws Error if it cannot.
[[nodiscard]] Image font_sample(const std::string& font, Size size);

/// Draws a word that is half crumbled, in a preset's look.
[[nodiscard]] Image preset_picture(Preset name, Size size);

}  // namespace sandglyph::app
