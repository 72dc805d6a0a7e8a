#pragma once

#include <cstdint>

namespace sandglyph {

enum class Material : std::uint8_t { empty, wall, sand, water };

/// What lies outside the grid.
enum class Edges {
    closed,  ///< Wall.
    open,    ///< Nothing, beyond the bottom and the sides: what moves there is gone.
};

}  // namespace sandglyph
