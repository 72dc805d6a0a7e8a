#include "base/values.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <string>

namespace sandglyph::detail {
namespace {

/// The value of inf, infinity or nan, in any letter case and with or without a minus.
template <typename Real>
std::optional<Real> non_finite_named(std::string_view text) {
    const bool negative = text.starts_with('-');
    const std::string name = lower_case(text.substr(negative ? 1 : 0));
    if (name != "inf" && name != "infinity" && name != "nan") return std::nullopt;
    using Limits = std::numeric_limits<Real>;
    return std::copysign(name == "nan" ? Limits::quiet_NaN() : Limits::infinity(), Real(negative ? -1 : 1));
}

std::string_view before_exponent(std::string_view text) {
    return text.substr(0, text.find_first_of("eE"));
}

bool is_digits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// Rewrites 1.25e3 as 125e1, which every locale reads alike. Returns nothing if `text` is not a finite decimal.
std::optional<std::string> without_point(std::string_view text) {
    const std::string sign = text.starts_with('-') ? "-" : "";
    text.remove_prefix(sign.size());
    std::string digits{before_exponent(text)};
    const std::string exponent{digits.size() < text.size() ? text.substr(digits.size() + 1) : "0"};
    const std::size_t point = std::min(digits.find('.'), digits.size());
    if (!is_digits(digits.erase(point, 1))) return std::nullopt;
    if (!is_digits(exponent.substr(exponent.starts_with('+') || exponent.starts_with('-') ? 1 : 0)))
        return std::nullopt;
    // The limit is far past any type's range, and keeps the subtraction from overflowing.
    const long long power = std::clamp(std::strtoll(exponent.c_str(), nullptr, 10), -(1LL << 40), 1LL << 40);
    return sign + digits + "e" + std::to_string(power - static_cast<long long>(digits.size() - point));
}

}  // namespace

bool is_decimal(std::string_view text) {
    return non_finite_named<double>(text) || without_point(text);
}

// Every C library rounds correctly, but they disagree on hexadecimal, on infinity and on whether a tiny number is an
// error. So they are given only plain decimals, and the range is judged by the value.
template <std::floating_point Real>
std::optional<Real> read_decimal(std::string_view text) {
    const std::optional<std::string> plain = without_point(text);
    if (!plain) return non_finite_named<Real>(text);
    const auto value = static_cast<Real>(std::is_same_v<Real, float> ? double{std::strtof(plain->c_str(), nullptr)}
                                                                     : std::strtod(plain->c_str(), nullptr));
    const bool underflowed = value == 0 && before_exponent(text).find_first_of("123456789") != std::string_view::npos;
    return std::isinf(value) || underflowed ? std::nullopt : std::optional{value};
}

template std::optional<float> read_decimal(std::string_view text);
template std::optional<double> read_decimal(std::string_view text);

}  // namespace sandglyph::detail
