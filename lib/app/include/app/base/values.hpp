#pragma once

#include <sandglyph/error.hpp>
#include <sandglyph/types.hpp>

#include <string>
#include <string_view>

// Values as people type them. Each `parse` function throws Error with a message that starts with `label`.
namespace sandglyph::app {

/// A range of numbers, which includes both of its ends. With equal ends, it sets no bounds.
struct Range {
    double min = 0;
    double max = 0;
};

/// Throws Error with the message "LABEL: 'TEXT' CAUSE".
[[noreturn]] void throw_invalid(std::string_view label, std::string_view text, std::string_view cause);

/// Changes only the letters of ASCII.
[[nodiscard]] std::string lower_case(std::string_view text);

/// `Number` is int, std::uint64_t, float or double. The number may be followed by `unit`, which is one of the option
/// table's, and may be a percentage if that is "fraction" or "times".
template <typename Number>
[[nodiscard]] Number parse_number(std::string_view label, std::string_view text, Range range = {},
                                  std::string_view unit = {});

/// Whether `text` is a length of time, such as 90, 1.5s, 1:30 or 1h30m.
[[nodiscard]] bool is_duration(std::string_view text);
[[nodiscard]] Seconds parse_duration(std::string_view label, std::string_view text, Range range);

/// Reads a frame rate as a number or a fraction. The rounded rates of NTSC, such as 29.97, stand for the exact ones.
[[nodiscard]] double parse_fps(std::string_view label, std::string_view text);

/// Reads WIDTHxHEIGHT or a name such as 1080p or 4k, within the limits of a canvas.
[[nodiscard]] Size parse_size(std::string_view label, std::string_view text);
/// Reads a colour as an option does.
[[nodiscard]] Colour parse_colour(std::string_view label, std::string_view text);

/// Reads a colour, or `transparent` for that word or "none".
[[nodiscard]] Colour parse_background(std::string_view label, std::string_view text);

/// Writes a number in few digits, whatever the locale.
[[nodiscard]] std::string format_number(double number);
/// Writes a size as `parse_size` reads it.
[[nodiscard]] std::string format_size(Size size);

}  // namespace sandglyph::app
