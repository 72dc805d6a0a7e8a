#pragma once

#include <sandglyph/options.hpp>
#include "base/array_2d.hpp"
#include "unicode.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace sandglyph::detail {

/// A dialogue's text, wrapped to its canvas. Lengths are in pixels.
struct Page {
    struct Line {
        float top = 0;
        Direction direction = Direction::left_to_right;
        std::vector<float> letters{};  ///< the left edge of each, in reading order
    };

    float em = 1;
    Rect ink{};
    std::vector<Line> lines{};  ///< Each has a letter.
    /// Draws an area of the canvas, with straight alpha.
    std::function<Array2D<Colour>(Rect)> pixels{};
    std::vector<std::string> warnings{};
};

/// Sets a text, which may be blank, and shrinks it if it does not fit. Throws Error if it is too long or not UTF-8.
using PageSetter = std::function<Page(std::string_view text)>;

/// Sets pages in the library's own fonts. Throws Error if the font cannot be used.
[[nodiscard]] PageSetter page_setter(Size canvas, Options options);

/// Whether a line keeps to the right. Unless `align` names a side, it keeps to the one where reading starts.
[[nodiscard]] inline bool keeps_right(Direction direction, Alignment align) {
    return align == Alignment::centre ? direction == Direction::right_to_left : align == Alignment::right;
}

}  // namespace sandglyph::detail
