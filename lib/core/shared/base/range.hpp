#pragma once

#include <sandglyph/option_table.hpp>

#include <string>
#include <string_view>

namespace sandglyph::detail {

/// Writes a number for a message, in at most six digits and whatever the locale.
[[nodiscard]] std::string format_number(double number);

/// Writes a range as in "0 to 60".
[[nodiscard]] std::string format_range(Range range);

/// Throws Error if a number is outside a range. The message starts with `label`.
void check_range(double number, Range range, std::string_view label);

}  // namespace sandglyph::detail
