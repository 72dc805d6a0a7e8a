#pragma once

#include "base/limits.hpp"
#include "base/names.hpp"
#include "base/strings.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

// Values as people type them. Each `parse` throws Error with a message that starts with `label`.
namespace sandglyph::detail {

/// Throws Error with the message "LABEL: 'TEXT' CAUSE".
[[noreturn]] void throw_invalid(std::string_view label, std::string_view text, std::string_view cause);

// These two do what std::from_chars does for floating point, which libc++ lacks. The locale has no effect.

/// Whether all of `text` spells a number, such as 12, -.5, 1e-3, inf or nan.
[[nodiscard]] bool is_decimal(std::string_view text);

/// The float or double nearest to a number. Returns nothing if `text` is not a number, or is too large for the type, or
/// is so small that it would round to zero.
template <std::floating_point Real>
[[nodiscard]] std::optional<Real> read_decimal(std::string_view text);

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

/// Returns a number as `to_number` takes it: without spaces round it or its `unit` after it, and with a percentage as a
/// fraction if the unit is a ratio. The units are those of the option table.
[[nodiscard]] std::string bare_number(std::string_view text, std::string_view unit);
/// Says why a bare number was not read.
[[nodiscard]] std::string number_fault(std::string_view bare, std::string_view unit, bool whole);

/// Reads a number that may be followed by its unit. A whole number may be written as 3.0 or 1e6.
template <typename Number>
[[nodiscard]] std::optional<Number> to_quantity(std::string_view text, std::string_view unit = {}) {
    const std::string bare = bare_number(text, unit);
    if (const auto number = to_number<Number>(bare)) return number;
    const auto real = std::is_integral_v<Number> ? to_number<double>(bare) : std::nullopt;
    if (!real || !(std::abs(*real) < 0x1p53) || std::floor(*real) != *real) return std::nullopt;
    return to_number<Number>(std::to_string(static_cast<std::int64_t>(*real)));
}

template <typename Number>
[[nodiscard]] Number parse_number(std::string_view label, std::string_view text, Range range = {},
                                  std::string_view unit = {}) {
    const auto number = to_quantity<Number>(text, unit);
    if (!number) throw_invalid(label, text, number_fault(bare_number(text, unit), unit, std::is_integral_v<Number>));
    if (range.bounded()) check_range(static_cast<double>(*number), range, label);
    return *number;
}

/// Reads a length of time such as 90, 1.5s, 500ms, 1:30 or "1 hour 30 min".
[[nodiscard]] std::optional<Seconds> to_duration(std::string_view text);
[[nodiscard]] Seconds parse_duration(std::string_view label, std::string_view text, Range range = {});

/// Reads on, true, yes or 1, or their opposites.
[[nodiscard]] std::optional<bool> to_switch(std::string_view text);
[[nodiscard]] bool parse_switch(std::string_view label, std::string_view text);

/// Lists names, as in "loop|reveal|dissolve".
[[nodiscard]] std::string alternatives(std::span<const std::string_view> names);

template <typename Enum>
[[nodiscard]] std::string choices() {
    return alternatives(names_of(Enum{}));
}

/// Finds the value whose name is `text`, once both are folded.
template <typename Enum>
[[nodiscard]] std::optional<Enum> to_choice(std::string_view text) {
    const auto names = names_of(Enum{});
    const auto found = std::ranges::find(names, folded(text), folded);
    return found == names.end() ? std::nullopt : std::optional{static_cast<Enum>(found - names.begin())};
}

template <typename Enum>
[[nodiscard]] Enum parse_choice(std::string_view label, std::string_view text) {
    if (const auto value = to_choice<Enum>(text)) return *value;
    throw_invalid(label, text, "is not one of " + choices<Enum>());
}

/// Reads an opaque colour as CSS writes it: by name, in hexadecimal, or as rgb() or hsl(). The # may be left out.
[[nodiscard]] Colour parse_colour(std::string_view label, std::string_view text);
[[nodiscard]] std::string format_colour(Colour colour);
/// Reads a colour, or `transparent` for that word or "none".
[[nodiscard]] Colour parse_background(std::string_view label, std::string_view text);

/// Reads a frame rate as a number or a fraction. The rounded rates of NTSC, such as 29.97, stand for the exact ones.
[[nodiscard]] double parse_fps(std::string_view label, std::string_view text);
/// Reads WIDTHxHEIGHT or a name such as 1080p or 4k, within the limits of a canvas.
[[nodiscard]] Size parse_size(std::string_view label, std::string_view text);

}  // namespace sandglyph::detail
