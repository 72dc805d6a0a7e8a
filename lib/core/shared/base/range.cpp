#include "base/range.hpp"

#include <sandglyph/error.hpp>

#include <cmath>
#include <locale>
#include <sstream>

namespace sandglyph::detail {

std::string format_number(double number) {
    // A stream writes the six digits of a float. With to_chars, libc++ would add 100 kB of tables to the web's element.
    std::ostringstream text;
    text.imbue(std::locale::classic());
    text << number;
    return text.str();
}

std::string format_range(Range range) {
    return format_number(range.min) + " to " + format_number(range.max);
}

void check_range(double number, Range range, std::string_view label) {
    // Most options are floats, and 0.01F is just below 0.01.
    constexpr double slack = 1e-7;
    if (number >= range.min - slack * std::abs(range.min) && number <= range.max * (1 + slack)) return;
    throw Error{std::string{label} + ": " + format_number(number) + " is out of range (" + format_range(range) + ")"};
}

}  // namespace sandglyph::detail
