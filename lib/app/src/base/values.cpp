#include "app/base/values.hpp"

#include "base/limits.hpp"
#include "frame_text.hpp"
#include "options/option_text.hpp"

#include <cstdint>

namespace sandglyph::app {

void throw_invalid(std::string_view label, std::string_view text, std::string_view cause) {
    detail::throw_invalid(label, text, cause);
}

std::string lower_case(std::string_view text) {
    return detail::lower_case(text);
}

template <typename Number>
Number parse_number(std::string_view label, std::string_view text, Range range, std::string_view unit) {
    return detail::parse_number<Number>(label, text, {range.min, range.max}, unit);
}

template int parse_number(std::string_view, std::string_view, Range, std::string_view);
template std::uint64_t parse_number(std::string_view, std::string_view, Range, std::string_view);
template float parse_number(std::string_view, std::string_view, Range, std::string_view);
template double parse_number(std::string_view, std::string_view, Range, std::string_view);

bool is_duration(std::string_view text) {
    return detail::to_duration(text).has_value();
}

Seconds parse_duration(std::string_view label, std::string_view text, Range range) {
    const Seconds duration = detail::parse_duration(label, text);
    detail::check_range(duration.count(), {range.min, range.max}, label);
    return duration;
}

double parse_fps(std::string_view label, std::string_view text) {
    return detail::parse_fps(label, text);
}

Size parse_size(std::string_view label, std::string_view text) {
    return detail::parse_size(label, text);
}

Colour parse_background(std::string_view label, std::string_view text) {
    const std::string name = detail::folded(text);
    return name == "transparent" || name == "none" ? transparent : parse_colour(label, text);
}

Colour parse_colour(std::string_view label, std::string_view text) {
    return detail::parse_colour(label, text);
}

std::string format_number(double number) {
    return detail::format_number(number);
}

std::string format_size(Size size) {
    return detail::format_size(size);
}

}  // namespace sandglyph::app
