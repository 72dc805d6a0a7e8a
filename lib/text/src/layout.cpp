#include "layout.hpp"

#include "base/rects.hpp"
#include "base/units.hpp"
#include "wrapping.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>

namespace sandglyph::detail {
namespace {

/// The share of each side that stays clear of text, whatever the options.
constexpr float margin = 0.02F;

Box joined(Box a, Box b, Vector shift_b) {
    if (b.empty()) return a;
    b = {b.left + shift_b.x, b.top + shift_b.y, b.right + shift_b.x, b.bottom + shift_b.y};
    if (a.empty()) return b;
    return {std::min(a.left, b.left), std::min(a.top, b.top), std::max(a.right, b.right), std::max(a.bottom, b.bottom)};
}

Room room_for(Size canvas, const Options& options) {
    const Vector size = to_vector({canvas.width, canvas.height});
    constexpr float inside = 1 - 2 * margin;
    if (options.text_size) return {size.x * inside, size.y * inside, *options.text_size};
    return {size.x * std::min(inside, options.text_box_width), size.y * std::min(inside, options.text_box_height),
            std::min({options.max_text_size * point_size(canvas), options.max_text_size_of_width * size.x,
                      options.max_text_size_of_height * size.y})};
}

/// Centres each line by its ink, one below the other, and returns the ink of them all.
Box stack_lines(std::vector<Glyph>& glyphs, const Font& font, std::span<const std::u32string> lines) {
    constexpr float least_gap = 0.05F;
    Box block;
    float baseline = 0;
    for (const std::u32string& text : lines) {
        const ShapedLine line = shape_line(font, text);
        Box ink;
        for (const Glyph& glyph : line.glyphs) ink = joined(ink, font.ink(glyph.index), glyph.origin);
        baseline += line_pitch;
        if (ink.empty()) continue;
        // The pitch is tight, for capitals; accents and tails get the room that they need.
        if (!block.empty()) baseline = std::max(baseline, block.bottom + least_gap - ink.top);
        const Vector shift{-(ink.left + ink.right) / 2, baseline};
        for (const Glyph& glyph : line.glyphs) {
            glyphs.push_back({glyph.index, {glyph.origin.x + shift.x, glyph.origin.y + shift.y}});
        }
        block = joined(block, ink, shift);
    }
    return block;
}

}  // namespace

Layout lay_out(const Font& font, std::span<const std::u32string> paragraphs, Size canvas, const Options& options) {
    const Room room = room_for(canvas, options);
    Layout layout;
    const Box ink = stack_lines(layout.glyphs, font, wrap(font, paragraphs, room));
    if (ink.empty()) throw Error{"the text is blank: it has nothing to draw"};
    layout.em = std::min({room.largest_em, room.width / ink.width(), room.height / ink.height()});

    const Vector size = to_vector({canvas.width, canvas.height});
    const Vector extent{ink.width() * layout.em, ink.height() * layout.em};
    const float left = (size.x - extent.x) / 2;
    const float top =
        std::max(size.y * margin, std::min(size.y * options.text_y - extent.y / 2, size.y * (1 - margin) - extent.y));
    layout.origin = {left - ink.left * layout.em, top - ink.top * layout.em};
    const Rect touched{floor_to_int(left), floor_to_int(top), floor_to_int(left + extent.x) + 1,
                       floor_to_int(top + extent.y) + 1};
    layout.area = overlap(touched, rect_of(canvas));
    return layout;
}

}  // namespace sandglyph::detail
