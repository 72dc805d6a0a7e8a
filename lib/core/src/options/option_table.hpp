#pragma once

#include <sandglyph/options.hpp>

#include <span>
#include <string>
#include <string_view>
#include <variant>

namespace sandglyph::detail {

struct Range {
    double least = 0;
    double most = 0;

    [[nodiscard]] bool bounded() const { return least < most; }
};

template <typename... Values>
using MemberOfOptions = std::variant<Values Options::*...>;

/// One field of Options. The range checks, the flags and the reference page all follow from these rows.
struct OptionRow {
    std::string_view name;
    MemberOfOptions<float, int, bool, Seconds, Colour, std::optional<float>, std::optional<int>, std::uint64_t,
                    std::string, Mode, Pairing>
        member;
    Range range;
    std::string_view unit;
    std::string_view help;
};

[[nodiscard]] std::span<const OptionRow> option_table();

/// A number in the fewest digits, whatever the locale.
[[nodiscard]] std::string format_number(double number);

/// Such as "0 to 60".
[[nodiscard]] std::string format_range(Range range);

/// Throws Error if a number is outside a range, whose ends must not be negative. The message starts with `label`.
void check_range(double number, Range range, std::string_view label);

/// Throws Error if the row's option is out of range. The message starts with `label`.
void check_option(const OptionRow& row, const Options& options, std::string_view label);

/// Throws Error, naming the option, if one is out of range.
void check_options(const Options& options);

}  // namespace sandglyph::detail
