#include "base/values.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <locale>
#include <sstream>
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

}  // namespace

bool is_decimal(std::string_view text) {
    if (non_finite_named<double>(text)) return true;
    if (text.starts_with('-')) text.remove_prefix(1);
    std::string significand{before_exponent(text)};
    if (significand.size() < text.size()) {
        const std::string_view exponent = text.substr(significand.size() + 1);
        if (!is_digits(exponent.substr(exponent.starts_with('+') || exponent.starts_with('-') ? 1 : 0))) return false;
    }
    significand.erase(std::min(significand.find('.'), significand.size()), 1);
    return is_digits(significand);
}

// Every standard library's streams round correctly, but they disagree on hexadecimal, on infinity and on whether a tiny
// number is an error. So the stream is given only plain decimals, and the range is judged by the value.
template <std::floating_point Real>
std::optional<Real> read_decimal(std::string_view text) {
    if (const auto value = non_finite_named<Real>(text)) return value;
    if (!is_decimal(text)) return std::nullopt;
    std::istringstream stream{std::string{text}};
    stream.imbue(std::locale::classic());
    Real value = 0;
    stream >> value;
    const bool overflowed = stream.fail() && std::abs(value) > 1;
    const bool underflowed = value == 0 && before_exponent(text).find_first_of("123456789") != std::string_view::npos;
    return overflowed || underflowed ? std::nullopt : std::optional{value};
}

template std::optional<float> read_decimal(std::string_view text);
template std::optional<double> read_decimal(std::string_view text);

}  // namespace sandglyph::detail
