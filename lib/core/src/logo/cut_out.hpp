#pragma once

#include "base/array_2d.hpp"

#include <sandglyph/options.hpp>

#include <functional>
#include <span>
#include <string>

namespace sandglyph::detail {

/// Is told what was kept that may be background, and which option removes it. The logo's name should go in front.
using OnDoubt = std::function<void(const std::string&)>;

/// The logo in a picture, without its background or margins, as the options say.
/// `had_fringe` is told whether it had been cut roughly from a white page. Throws Error if the picture is blank or past
/// the limit.
[[nodiscard]] Array2D<Colour> cut_out(Size size, std::span<const Colour> pixels, const Options& options,
                                      const OnDoubt& on_doubt = {}, bool* had_fringe = nullptr);

}  // namespace sandglyph::detail
