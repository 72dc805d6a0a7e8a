#pragma once

#include "logo/background.hpp"

#include <cstdint>
#include <optional>

namespace sandglyph::detail {

enum class Zone : std::uint8_t {
    logo,
    outside,  ///< The background that reaches the border, with the shadows and glows that fade into it.
    hole,     ///< An area of the background's colour that the logo encloses.
};

/// A picture divided into logo and background.
struct Zones {
    Array2D<Zone> zones;
    Array2D<std::uint8_t> strengths;  ///< how far each pixel is from the background, in levels
    int faintest = 0;                 ///< the greatest strength that counts as background
};

/// Colours within `threshold` of the background's count as background. If it is unset, it follows the noise and the
/// logo's contrast, and shadows and the ringing of a JPEG are told from the logo too.
[[nodiscard]] Zones zones_of(const Array2D<Colour>& pixels, const Background& background, std::optional<int> threshold);

/// About how many pixels wide a sharp edge is in a picture of this size.
[[nodiscard]] inline int edge_width(Rect bounds) {
    return std::min(2 + std::max(bounds.width(), bounds.height()) / 900, 4);
}

}  // namespace sandglyph::detail
