#include "app/image/contact_sheet.hpp"

#include "base/maths.hpp"
#include "base/rects.hpp"

#include <cassert>

namespace sandglyph::app {

void ContactSheet::add(const Image& frame) {
    tiles_.push_back(shrunk(frame, longest_side_));
}

Image ContactSheet::image() const {
    assert(!tiles_.empty());
    constexpr int gap = 4;
    constexpr Colour gap_colour{58, 56, 60};
    const Rect tile = tiles_.front().bounds();
    const auto count = static_cast<int>(tiles_.size());
    const int columns = columns_.value_or(tile.width() > tile.height() ? 2 : count / 2);
    const Size pitch{tile.width() + gap, tile.height() + gap};
    Image sheet{{columns * pitch.width - gap, detail::divide_up(count, columns) * pitch.height - gap}, gap_colour};
    for (int i = 0; const Image& shown : tiles_) {
        const Point corner{i % columns * pitch.width, i / columns * pitch.height};
        detail::for_each_point(tile, [&](Point pixel) {
            sheet[{corner.x + pixel.x, corner.y + pixel.y}] = shown[pixel];
        });
        ++i;
    }
    return sheet;
}

}  // namespace sandglyph::app
