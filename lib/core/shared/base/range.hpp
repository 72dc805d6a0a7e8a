#pragma once

#include <string>
#include <string_view>

namespace sandglyph::detail {

struct Range {
    double min = 0;
    double max = 0;
    bool fine_near_zero = false;  ///< whether the useful values are small ones, to which a slider should give most room

    [[nodiscard]] bool bounded() const { return min < max; }
};

/// Writes a number for a message, in at most six digits and whatever the locale.
[[nodiscard]] std::string format_number(double number);

/// Writes a range as in "0 to 60".
[[nodiscard]] std::string format_range(Range range);

/// Throws Error if a number is outside a range. The message starts with `label`.
void check_range(double number, Range range, std::string_view label);

}  // namespace sandglyph::detail
