#pragma once

#include <sandglyph/error.hpp>
#include <sandglyph/types.hpp>

#include <optional>
#include <string>
#include <string_view>

// Values as people type them. Each `parse` function throws Error with a message that starts with `label`.
namespace sandglyph::app {

/// A range of numbers, which includes both of its ends.
struct Range {
    double least = 0;
    double most = 0;
};

/// Throws Error with the message "LABEL: 'TEXT' CAUSE".
[[noreturn]] void refuse(std::string_view label, std::string_view text, std::string_view cause);

/// Changes only the letters of ASCII.
[[nodiscard]] std::string lower_case(std::string_view text);
[[nodiscard]] bool is_number(std::string_view text);

/// `Number` is int, std::uint64_t, float or double.
template <typename Number>
[[nodiscard]] Number parse_number(std::string_view label, std::string_view text, std::optional<Range> range = {});

[[nodiscard]] inline double parse_fps(std::string_view label, std::string_view text) {
    return parse_number<double>(label, text, Range{1, 1000});
}

/// Reads WIDTHxHEIGHT, within the limits of a canvas.
[[nodiscard]] Size parse_size(std::string_view label, std::string_view text);
/// Reads #rgb or #rrggbb, with or without the #, or one of a few names.
[[nodiscard]] Colour parse_colour(std::string_view label, std::string_view text);

/// Writes a number in few digits, whatever the locale.
[[nodiscard]] std::string format_number(double number);
/// Writes a size as `parse_size` reads it.
[[nodiscard]] std::string format_size(Size size);

}  // namespace sandglyph::app
