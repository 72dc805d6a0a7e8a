#pragma once

#include "logo/background.hpp"

#include <sandglyph/options.hpp>

namespace sandglyph::detail {

/// The picture with its ground made transparent, wherever that shows. A pixel on the outline is part ground and part
/// logo; it gets the logo's colour, and its share as alpha, so that no halo is left. A shadow or a glow becomes
/// translucent. Colours within `logo_threshold` of the ground's count as ground; unset, it follows the noise and the
/// logo's contrast.
[[nodiscard]] Array2D<Colour> without_background(const Array2D<Colour>& pixels, const Background& background,
                                                 const Options& options);

}  // namespace sandglyph::detail
