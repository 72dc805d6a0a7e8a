#pragma once

#include "base/maths.hpp"

#include <algorithm>

namespace sandglyph::detail {

/// A rectangle in ems, with y pointing down.
struct Box {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;

    [[nodiscard]] float width() const { return right - left; }
    [[nodiscard]] float height() const { return bottom - top; }
    [[nodiscard]] bool empty() const { return right <= left || bottom <= top; }
    [[nodiscard]] Box moved_by(Vec2 shift) const {
        return {left + shift.x, top + shift.y, right + shift.x, bottom + shift.y};
    }
};

/// The smallest box that holds both.
[[nodiscard]] inline Box joined(Box a, Box b) {
    if (a.empty() || b.empty()) return b.empty() ? a : b;
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
}

}  // namespace sandglyph::detail
