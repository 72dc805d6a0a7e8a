#pragma once

#include "base/array_2d.hpp"

#include <sandglyph/options.hpp>

#include <span>

namespace sandglyph::detail {

/// The logo in a picture, without its background or margins, as the options say.
/// Throws Error if the picture is blank or past the limit.
[[nodiscard]] Array2D<Colour> cut_out(Size size, std::span<const Colour> pixels, const Options& options);

}  // namespace sandglyph::detail
