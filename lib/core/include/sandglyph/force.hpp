#pragma once

#include <sandglyph/types.hpp>

namespace sandglyph {

/// Throws the matter within a circle of a Scene that has physics. It moves no wall.
struct Force {
    enum class Kind {
        blast,  ///< Throws all that is loose outward and up, and shatters other solids than wall. Walls shield from it.
        blow,   ///< A wind, which carries off what is in the air or lies on the surface. Flames become sparks.
        drag,   ///< Gives all that is loose just this velocity, whatever its weight.
    };
    static constexpr int max_radius = 256;
    static constexpr int max_speed = 960;

    Kind kind = Kind::blast;
    Point centre{};
    int radius = 20;   ///< cells
    Point velocity{};  ///< cells a second, to the right and down; a blast has none

    friend bool operator==(const Force&, const Force&) = default;
};

}  // namespace sandglyph
