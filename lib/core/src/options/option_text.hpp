#pragma once

#include "options/decimal.hpp"
#include "options/names.hpp"
#include "options/option_table.hpp"

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

// Values as people type them. Each `parse` throws Error with a message that starts with `label`.
namespace sandglyph::detail {

[[noreturn]] void refuse(std::string_view label, std::string_view text, std::string_view cause);

/// Reads all of `text` as a number. Returns nothing if it is not one, or does not fit the type.
template <typename Number>
[[nodiscard]] std::optional<Number> to_number(std::string_view text) {
    if (text.starts_with('+')) text.remove_prefix(1);
    if constexpr (std::is_floating_point_v<Number>) {
        return read_decimal<Number>(text);
    } else {
        Number number{};
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        return error == std::errc{} && end == text.data() + text.size() ? std::optional{number} : std::nullopt;
    }
}

template <typename Number>
[[nodiscard]] Number parse_number(std::string_view label, std::string_view text) {
    if (const auto number = to_number<Number>(text)) return *number;
    if (!is_decimal(text.substr(text.starts_with('+') ? 1 : 0))) refuse(label, text, "is not a number");
    const bool fraction = std::is_integral_v<Number> && text.find_first_of(".eE") != std::string_view::npos;
    refuse(label, text, fraction ? "is not a whole number" : "is out of range");
}

template <typename Number>
[[nodiscard]] Number parse_number(std::string_view label, std::string_view text, Range range) {
    const auto number = parse_number<Number>(label, text);
    check_range(static_cast<double>(number), range, label);
    return number;
}

[[nodiscard]] std::string lower_case(std::string_view text);

/// Lists the names of an enumeration's values, as in "loop|reveal|dissolve".
template <typename Enum>
[[nodiscard]] std::string choices() {
    std::string list;
    for (const std::string_view name : names_of(Enum{})) list.append(list.empty() ? "" : "|").append(name);
    return list;
}

template <typename Enum>
[[nodiscard]] Enum parse_choice(std::string_view label, std::string_view text) {
    const std::string name = lower_case(text);
    if (const auto value = named<Enum>(name == "center" ? "centre" : name)) return *value;
    refuse(label, text, "is not one of " + choices<Enum>());
}

/// Reads a colour as #rgb or #rrggbb, with or without the #, or as one of a few names.
[[nodiscard]] Colour parse_colour(std::string_view label, std::string_view text);
[[nodiscard]] std::string format_colour(Colour colour);

/// Sets an option, or unsets it for "auto". If it throws Error, nothing has changed.
void set_option(const OptionRow& row, Options& options, std::string_view label, std::string_view text);
/// An option's value as `set_option` takes it.
[[nodiscard]] std::string format_option(const OptionRow& row, const Options& options);
/// The kind of an option's values, such as "N" or "on|off".
[[nodiscard]] std::string kind_of(const OptionRow& row);

/// Returns " (did you mean NAME?)" if an option's name is nearly `name`, or else "". `spell` writes the option's name.
[[nodiscard]] std::string suggest_option(std::string_view name, std::string (*spell)(const OptionRow&));

}  // namespace sandglyph::detail
