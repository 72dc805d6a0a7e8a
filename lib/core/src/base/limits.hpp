#pragma once

#include <sandglyph/types.hpp>

#include <cstddef>

namespace sandglyph::detail {

inline constexpr int max_side = 16'384;
inline constexpr std::size_t max_cells = std::size_t{1} << 25U;
inline constexpr std::size_t max_characters = 10'000;

/// Throws Error if a canvas has no pixels or is past the limits.
void check_canvas(Size canvas);

}  // namespace sandglyph::detail
