#pragma once

#include <sandglyph/types.hpp>

namespace sandglyph {

/// How a box is seen. There is no perspective.
struct BoxView {
    Size size{1280, 720};  ///< of the picture, in pixels
    float yaw = 32;        ///< degrees that the eye has gone round to the right, from straight in front
    float pitch = 26;      ///< degrees that it looks down, from 1 to 89
    float zoom = 1;        ///< from 0.25 to 16; at 1 the box fits, however it is turned
    float cut = 0;         ///< fraction of the slices, from the front, that are left out to show the inside

    friend bool operator==(const BoxView&, const BoxView&) = default;
};

}  // namespace sandglyph
