#pragma once

#include "shaper.hpp"

#include <span>
#include <string>
#include <vector>

namespace sandglyph::detail {

/// From one baseline to the next, in ems, at a line spacing of 1.
inline constexpr float line_pitch = 1.04F;

/// The space that text has, in pixels.
struct TextBox {
    float width = 0;
    float height = 0;
    float largest_em = 0;
};

struct Line {
    std::u32string text;
    Direction direction = Direction::left_to_right;
};

/// Whether the spaces that start a line are kept.
[[nodiscard]] inline bool keeps_indents(const Options& options) {
    return options.align == Alignment::left && !options.wrap;
}

/// Breaks paragraphs into lines of even length. It adds lines only where they let the text be clearly larger.
[[nodiscard]] std::vector<Line> wrap(FontSet& fonts, std::span<const std::u32string> paragraphs, TextBox space,
                                     const Options& options);

/// The space that lines take besides their advances, in ems.
struct LineMetrics {
    float margins = 0;  ///< on both sides together
    float height = 1;   ///< of one line
    float pitch = 1;    ///< that each further line adds
};

struct FilledBox {
    std::vector<Line> lines;
    float em = 0;  ///< in pixels
};

/// Fills each line as far as it goes, at the largest size at which all of them fit.
[[nodiscard]] FilledBox fill_box(FontSet& fonts, std::span<const std::u32string> paragraphs, TextBox space,
                                 LineMetrics metrics, const Options& options);

}  // namespace sandglyph::detail
