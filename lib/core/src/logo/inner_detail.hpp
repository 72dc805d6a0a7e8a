#pragma once

#include "base/array_2d.hpp"

// Keeps the detail within a logo when it becomes sand.
namespace sandglyph::detail {

/// Whether a logo, as it is drawn, has lettering or lines that grains of this size would blur away.
[[nodiscard]] bool has_fine_detail(const Array2D<Colour>& drawn, int grain);

/// Darkens a logo that has been painted over wherever it was much lighter or darker than most of it, so that the
/// letters on a tile still show.
void shade_detail(Array2D<Colour>& painted, const Array2D<Colour>& logo);

}  // namespace sandglyph::detail
