#pragma once

#include <cstdint>

namespace sandglyph::detail {

enum class Material : std::uint8_t { empty, wall, sand };

}  // namespace sandglyph::detail
