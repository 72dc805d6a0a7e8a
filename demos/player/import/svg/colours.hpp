#pragma once

#include <string>

namespace sandglyph::player::svg {

/// Returns a value with its colours in sRGB, and for a light page. Those of other kinds than display-p3, OKLab and
/// OKLCH are left as they are.
[[nodiscard]] std::string with_plain_colours(std::string value);

}  // namespace sandglyph::player::svg
