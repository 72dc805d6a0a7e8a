#pragma once

#include "ui/window/window.hpp"

#include <sandglyph/effect.hpp>

#include <algorithm>
#include <optional>
#include <utility>

namespace sandglyph::player {

/// The pointer in the sand: a click blasts it, and a drag pushes it along.
class PointerTool {
public:
    /// The effect's canvas fills `area`.
    void handle(const Input& input, Effect& effect, Rect area) {
        const int span = std::min(area.width(), area.height());
        const Point pointer{input.pointer.x, input.pointer.y};
        if (input.kind == Input::Kind::pressed) {
            effect.blast(pointer, span / 9, span);
            last_ = pointer;
        } else if (input.kind == Input::Kind::moved && last_) {
            push(effect, *std::exchange(last_, pointer), pointer, span);
        }
    }

    void release() { last_.reset(); }

private:
    /// In steps, so that a fast stroke leaves no gaps.
    static void push(Effect& effect, Point from, Point to, int span) {
        const int radius = 1 + span / 24;
        const Point stroke{to.x - from.x, to.y - from.y};
        const int length = std::max({1, std::abs(stroke.x), std::abs(stroke.y)});
        const int speed = std::clamp(40 * length, span / 3, 2 * span);
        for (int along = length; along > 0; along -= radius) {
            effect.push({from.x + stroke.x * along / length, from.y + stroke.y * along / length}, radius,
                        {stroke.x * speed / length, stroke.y * speed / length - span / 5});
        }
    }

    std::optional<Point> last_;
};

}  // namespace sandglyph::player
