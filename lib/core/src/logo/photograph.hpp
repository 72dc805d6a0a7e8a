#pragma once

#include "logo/zones.hpp"

namespace sandglyph::detail {

/// Whether what seemed to be a logo on a background may well be a photograph with an even border, such as a sky or a
/// texture. The less like a blank page the background is, the more like artwork the rest has to be.
[[nodiscard]] bool may_be_photograph(const Array2D<Colour>& pixels, const Background& background, const Zones& picture);

}  // namespace sandglyph::detail
