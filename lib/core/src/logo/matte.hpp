#pragma once

#include "logo/background.hpp"

#include <sandglyph/options.hpp>

namespace sandglyph::detail {

/// The picture with its background made transparent, wherever that shows. A pixel on the outline is part background and
/// part logo; it gets the logo's colour, with the logo's fraction as alpha, so that no halo is left. A shadow or a glow
/// becomes translucent. Colours within `logo_threshold` of the background's count as background. If that option is
/// unset, the threshold follows the noise and the logo's contrast.
[[nodiscard]] Array2D<Colour> without_background(const Array2D<Colour>& pixels, const Background& background,
                                                 const Options& options);

}  // namespace sandglyph::detail
