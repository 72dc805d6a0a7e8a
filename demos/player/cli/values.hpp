#pragma once

#include "options/names.hpp"
#include "options/option_table.hpp"

#include <sandglyph/error.hpp>
#include <sandglyph/types.hpp>

#include <algorithm>
#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

// Values as people type them. Each `parse` throws Error with a message that starts with `flag`.
namespace player {

[[noreturn]] void refuse(std::string_view flag, std::string_view text, std::string_view cause);

/// The number that is the whole of `text`.
template <typename Number>
[[nodiscard]] std::optional<Number> to_number(std::string_view text) {
    if (text.starts_with('+')) text.remove_prefix(1);
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional{number} : std::nullopt;
}

template <typename Number>
[[nodiscard]] Number parse_number(std::string_view flag, std::string_view text) {
    if (const auto number = to_number<Number>(text)) return *number;
    const auto real = to_number<long double>(text);
    if (!real) refuse(flag, text, "is not a number");
    const bool fraction = std::is_integral_v<Number> && text.find_first_of(".eE") != std::string_view::npos;
    refuse(flag, text, fraction ? "is not a whole number" : "is out of range");
}

template <typename Number>
[[nodiscard]] Number parse_number(std::string_view flag, std::string_view text, sandglyph::detail::Range range) {
    const auto number = parse_number<Number>(flag, text);
    sandglyph::detail::check_range(static_cast<double>(number), range, flag);
    return number;
}

/// Such as "loop|reveal|dissolve".
template <typename Enum>
[[nodiscard]] std::string choices() {
    std::string list;
    for (const std::string_view name : sandglyph::detail::names_of(Enum{}))
        list.append(list.empty() ? "" : "|").append(name);
    return list;
}

template <typename Enum>
[[nodiscard]] Enum parse_choice(std::string_view flag, std::string_view text) {
    if (const auto value = sandglyph::detail::named<Enum>(text)) return *value;
    refuse(flag, text, "is not one of " + choices<Enum>());
}

[[nodiscard]] bool parse_switch(std::string_view flag, std::string_view text);
/// WIDTHxHEIGHT, within the limits of a canvas.
[[nodiscard]] sandglyph::Size parse_size(std::string_view flag, std::string_view text);
/// #rgb or #rrggbb, with or without the #, or one of a few names.
[[nodiscard]] sandglyph::Colour parse_colour(std::string_view flag, std::string_view text);
[[nodiscard]] std::string format_colour(sandglyph::Colour colour);

[[nodiscard]] std::string lower_case(std::string_view text);

}  // namespace player
