#include "app/base/values.hpp"

#include "base/limits.hpp"
#include "options/option_text.hpp"

#include <cstdint>

namespace sandglyph::app {

void refuse(std::string_view label, std::string_view text, std::string_view cause) {
    detail::refuse(label, text, cause);
}

std::string lower_case(std::string_view text) {
    return detail::lower_case(text);
}

bool is_number(std::string_view text) {
    return detail::to_number<double>(text).has_value();
}

template <typename Number>
Number parse_number(std::string_view label, std::string_view text, std::optional<Range> range) {
    return range ? detail::parse_number<Number>(label, text, {range->least, range->most})
                 : detail::parse_number<Number>(label, text);
}

template int parse_number(std::string_view, std::string_view, std::optional<Range>);
template std::uint64_t parse_number(std::string_view, std::string_view, std::optional<Range>);
template float parse_number(std::string_view, std::string_view, std::optional<Range>);
template double parse_number(std::string_view, std::string_view, std::optional<Range>);

Size parse_size(std::string_view label, std::string_view text) {
    for (const std::string_view times : {"x", "X", "×"}) {
        const std::size_t split = text.find(times);
        if (split == std::string_view::npos) continue;
        const Size size{parse_number<int>(label, text.substr(0, split)),
                        parse_number<int>(label, text.substr(split + times.size()))};
        try {
            detail::check_canvas(size);
        } catch (const Error& error) {
            throw Error{std::string{label} + ": " + error.what()};
        }
        return size;
    }
    refuse(label, text, "is not a size such as 1920x1080");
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
