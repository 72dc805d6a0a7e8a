#pragma once

#include "base/array_2d.hpp"
#include "steady_digits.hpp"
#include "wrapping.hpp"

#include <string_view>
#include <vector>

namespace sandglyph::detail {

/// Lines of glyphs, sized to fit their box.
struct Layout {
    std::vector<Glyph> glyphs;
    Box ink;
    float em = 0;  ///< in pixels
    /// The letters, words or lines that `order` asks for, in reading order. Where two overlap, the first has the ink.
    std::vector<std::vector<Glyph>> parts{};

    /// The width and height of the ink, in pixels.
    [[nodiscard]] Vec2 extent() const { return {ink.width() * em, ink.height() * em}; }
    /// A glyph's origin in pixels, when the top left of the ink is at `corner`.
    [[nodiscard]] Vec2 origin_of(const Glyph& glyph, Vec2 corner) const {
        return corner + (glyph.origin - Vec2{ink.left, ink.top}) * em;
    }
};

/// How far across lines are aligned: 0, a half or 1.
[[nodiscard]] inline float side_of(Alignment alignment) {
    return alignment == Alignment::centre ? 0.5F : (alignment == Alignment::left ? 0.0F : 1.0F);
}

/// The options with another font, which is a file or a family.
[[nodiscard]] inline Options with_font(Options options, std::string font) {
    options.font = std::move(font);
    options.font_face = 0;
    options.font_data = {};
    return options;
}

/// The bundled font's heaviest weight suits a title, and would clog small letters.
[[nodiscard]] inline Options for_small_text(Options options) {
    constexpr int semibold = 600;
    if (options.font.empty() && !options.font_data) options.weight = options.weight.value_or(semibold);
    return options;
}

/// Wraps, shapes and fits a text. The glyphs point into `fonts`. Throws Error if the text cannot be read, or has
/// nothing to draw. `steady` may be null, and else must have been made with the same fonts.
[[nodiscard]] Layout lay_out(FontSet& fonts, std::string_view text, TextBox space, const Options& options,
                             SteadyDigits* steady = nullptr);

/// Draws the glyphs with the top left of their ink at `corner`. An outline adds its coverage to the alpha of `pixels`
/// and leaves their colour; a glyph in colour brings its own. Each font back end has its own version.
void draw_glyphs(Array2D<Colour>& pixels, const Layout& layout, Vec2 corner);

}  // namespace sandglyph::detail
