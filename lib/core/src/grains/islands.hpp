#pragma once

#include "base/array_2d.hpp"

#include <cstdint>

namespace sandglyph::detail {

/// How long a cell holds on as a shape crumbles; 0 where there is nothing.
using Level = std::uint16_t;
inline constexpr Level top_level = 4095;

/// Lowers every part that would be cut off from the rest of its letter, so that it drops soon after it is cut off
/// and does not hang in the air. The array's outermost cells must be 0.
void hasten_islands(Array2D<Level>& levels);

}  // namespace sandglyph::detail
