#include "layout.hpp"
#include "page.hpp"
#include "paragraphs.hpp"
#include "slide_design.hpp"

#include <map>
#include <memory>

namespace sandglyph::detail {
namespace {

// These are in ems. Lines lie further apart than a title's, since they are read as prose.
constexpr float prose_pitch = 1.3F;
constexpr float prose_baseline = 1;  ///< from a line's top
constexpr float side_margin = 0.1F;

/// A line's glyphs, whose origins count from the canvas's corner.
struct PageLine {
    std::vector<Glyph> glyphs;
    Rect rows;  ///< that its gradient spans
};

Rect pixels_touching(Box box, float em) {
    return {floor_to_int(box.left * em), floor_to_int(box.top * em), floor_to_int(box.right * em) + 1,
            floor_to_int(box.bottom * em) + 1};
}

/// The left edge of each cluster, in reading order. The glyphs run from left to right.
std::vector<float> letter_edges(std::span<const Glyph> glyphs, float pen, float em) {
    std::map<std::size_t, float> edges;
    for (const Glyph& glyph : glyphs) {
        if (glyph.advance > 0) edges.try_emplace(glyph.cluster, pen * em);
        pen += glyph.advance;
    }
    std::vector<float> in_order;
    in_order.reserve(edges.size());
    for (const auto& [cluster, edge] : edges) in_order.push_back(edge);
    return in_order;
}

Array2D<Colour> draw_page(Rect area, std::span<const PageLine> lines, float em, const Options& options) {
    // Descenders lie below their line's gradient, and take its last colour.
    const Colour bottom = options.bottom_colour;
    Array2D<Colour> pixels{area, {bottom.r, bottom.g, bottom.b, 0}};
    Layout in_area{.glyphs = {}, .ink = {}, .em = em};
    for (const PageLine& line : lines) {
        paint_gradient(pixels, line.rows, options);
        std::ranges::copy_if(line.glyphs, std::back_inserter(in_area.glyphs), [&](const Glyph& glyph) {
            return !overlap(area, pixels_touching(ink_of({&glyph, 1}), em)).empty();
        });
    }
    draw_glyphs(pixels, in_area, {});
    return pixels;
}

Page set_page(const std::shared_ptr<FontSet>& fonts, std::string_view text, Size canvas, const Options& options) {
    const std::vector<std::u32string> paragraphs = split_paragraphs(text);
    fonts->start_text(paragraphs);
    const Vec2 size = to_vec2(canvas.width, canvas.height);
    const float pitch = prose_pitch * options.line_spacing;
    // Left to itself, the box holds three lines of some forty letters or more.
    const float wanted_em = options.text_size.value_or(std::min(size.y / (prose_pitch + 2 * pitch), size.x / 20));
    const FilledBox box =
        fill_box(*fonts, paragraphs, {size.x, size.y, wanted_em}, {2 * side_margin, prose_pitch, pitch}, options);
    const float em = box.em;

    Page page{.em = em};
    std::vector<PageLine> lines;
    Box ink;
    for (std::size_t row = 0; row < box.lines.size(); ++row) {
        const Line& line = box.lines[row];
        std::vector<Glyph> glyphs = shape_line(*fonts, line.text, line.direction, options.letter_spacing);
        const float top = pitch * static_cast<float>(row);
        const float left =
            keeps_right(line.direction, options.align) ? size.x / em - side_margin - advance_of(glyphs) : side_margin;
        std::vector<float> letters = letter_edges(glyphs, left, em);
        if (letters.empty()) continue;
        page.lines.push_back({top * em, line.direction, std::move(letters)});
        // A baseline between two rows of pixels would blur small text.
        const Vec2 origin{left, std::round((top + prose_baseline) * em) / em};
        for (Glyph& glyph : glyphs) glyph.origin = glyph.origin + origin;
        ink = joined(ink, ink_of(glyphs));
        lines.push_back({std::move(glyphs), pixels_touching({0, top, size.x / em, top + prose_baseline}, em)});
    }
    if (!ink.empty()) page.ink = overlap(pixels_touching(ink, em), rect_of(canvas));
    page.warnings = fonts->warnings();
    // The glyphs point into the fonts.
    page.pixels = [fonts, lines = std::move(lines), em, options](Rect area) {
        return draw_page(area, lines, em, options);
    };
    return page;
}

}  // namespace

PageSetter page_setter(Size canvas, Options options) {
    options = for_small_text(std::move(options));
    return [fonts = std::make_shared<FontSet>(options), canvas, options](std::string_view text) {
        return set_page(fonts, text, canvas, options);
    };
}

}  // namespace sandglyph::detail
