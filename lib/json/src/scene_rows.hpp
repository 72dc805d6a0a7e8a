#pragma once

#include "world/world.hpp"

#include <string>
#include <string_view>

// A row of a scene as text: one letter for each cell, where a number repeats the letter after it.
namespace sandglyph::detail {

/// Fills row `y`, which must be empty. `shades` has a digit for each grain of sand; if it does not, as after an edit
/// by hand, the grains get new ones. Throws Error if `letters` is not exactly one row.
void read_row(World& world, int y, std::string_view letters, std::string_view shades);

[[nodiscard]] std::string row_letters(const World& world, int y);
[[nodiscard]] std::string row_shades(const World& world, int y);

}  // namespace sandglyph::detail
