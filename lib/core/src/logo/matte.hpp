#pragma once

#include "logo/zones.hpp"

namespace sandglyph::detail {

/// The picture with its outside and its holes made transparent. A pixel on the outline is part background and part
/// logo; it gets the logo's colour, with the logo's fraction as alpha, so that no fringe is left. A shadow or a glow
/// becomes translucent.
[[nodiscard]] Array2D<Colour> without_background(const Array2D<Colour>& pixels, const Background& background,
                                                 const Zones& picture);

}  // namespace sandglyph::detail
