#pragma once

#include "base/plane.hpp"

#include <sandglyph/options.hpp>

#include <span>

namespace sandglyph::detail {

/// The logo in a picture, without its background or margins, as the options say.
/// Throws Error if the picture is blank or past the limit.
[[nodiscard]] Plane<Colour> cut_out(Size size, std::span<const Colour> pixels, const Options& options);

}  // namespace sandglyph::detail
