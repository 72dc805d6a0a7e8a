#include "app/word/pointer_tool.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace sandglyph::app {

void PointerTool::press(Effect& effect, Point pointer, Size canvas) {
    const int span = std::min(canvas.width, canvas.height);
    effect.blast(pointer, span / 9, span);
    last_ = pointer;
}

void PointerTool::move(Effect& effect, Point pointer, Size canvas) {
    if (!last_) return;
    const Point from = *std::exchange(last_, pointer);
    const int span = std::min(canvas.width, canvas.height);
    const int radius = 1 + span / 24;
    const Point stroke{pointer.x - from.x, pointer.y - from.y};
    const int length = std::max({1, std::abs(stroke.x), std::abs(stroke.y)});
    const int speed = std::clamp(40 * length, span / 3, 2 * span);
    // The stroke is pushed in steps, so that a fast one leaves no gaps.
    for (int along = length; along > 0; along -= radius) {
        effect.push({from.x + stroke.x * along / length, from.y + stroke.y * along / length}, radius,
                    {stroke.x * speed / length, stroke.y * speed / length - span / 5});
    }
}

}  // namespace sandglyph::app
