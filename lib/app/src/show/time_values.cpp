#include "app/show/time_values.hpp"

#include "app/base/values.hpp"
#include "options/option_text.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <ctime>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace sandglyph::app {

namespace {

using std::chrono::seconds;

/// Takes a whole number off the front of `text`.
std::optional<int> take_number(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return detail::to_number<int>(digits);
}

std::optional<seconds> span_with_colons(std::string_view text) {
    seconds span{};
    for (int part = 0; part < 3; ++part, text.remove_prefix(1)) {
        const auto number = take_number(text);
        if (!number || (part > 0 && *number >= 60)) break;
        span = 60 * span + seconds{*number};
        if (text.empty()) return span;
        if (text.front() != ':') break;
    }
    return std::nullopt;
}

std::optional<seconds> span_with_units(std::string_view text) {
    constexpr auto units = std::to_array<std::pair<char, int>>({{'d', 86'400}, {'h', 3600}, {'m', 60}, {'s', 1}});
    std::optional<seconds> span;
    for (const auto& [letter, length] : units) {
        std::string_view rest = text;
        const auto number = take_number(rest);
        if (!number || !rest.starts_with(letter)) continue;
        span = span.value_or(seconds{}) + *number * seconds{length};
        text = rest.substr(1);
    }
    return text.empty() ? span : std::nullopt;
}

void skip_spaces(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
}

/// One number of a date or a time.
struct DateField {
    char letter;
    int std::tm::*member;
    std::size_t most_digits;
    int least;
    int most;
    int origin = 0;  ///< the number that std::tm stores as 0
};

constexpr auto date_fields = std::to_array<DateField>({
    {'Y', &std::tm::tm_year, 4, 0, 9999, 1900},
    {'m', &std::tm::tm_mon, 2, 1, 12, 1},
    {'d', &std::tm::tm_mday, 2, 1, 31},
    {'H', &std::tm::tm_hour, 2, 0, 23},
    {'M', &std::tm::tm_min, 2, 0, 59},
    {'S', &std::tm::tm_sec, 2, 0, 61},
});

/// Reads `text` by a pattern whose letters are those of `date_fields`. Spaces may stand before any number. This is
/// strptime's job, but Windows has none, and the standard libraries differ in what std::get_time accepts.
bool match_date(std::string_view text, std::string_view pattern, std::tm& time) {
    const std::span fields{date_fields};
    for (const char symbol : pattern) {
        const auto field = std::ranges::find(fields, symbol, &DateField::letter);
        if (field == fields.end()) {
            if (!text.starts_with(symbol)) return false;
            text.remove_prefix(1);
            continue;
        }
        skip_spaces(text);
        const std::string_view digits =
            text.substr(0, std::min(field->most_digits, text.find_first_not_of("0123456789")));
        const auto number = detail::to_number<int>(digits);
        if (!number || *number < field->least || *number > field->most) return false;
        time.*field->member = *number - field->origin;
        text.remove_prefix(digits.size());
    }
    return text.empty();
}

/// Returns the start of `day` with the fields that the text has, if the text fits one of the patterns.
std::optional<std::tm> read_date(std::string_view text, std::initializer_list<std::string_view> patterns, std::tm day) {
    day.tm_hour = day.tm_min = day.tm_sec = 0;
    day.tm_isdst = -1;
    for (const std::string_view pattern : patterns) {
        if (std::tm time = day; match_date(text, pattern, time)) return time;
    }
    return std::nullopt;
}

std::tm to_local(Time time) {
    const std::time_t whole = std::chrono::system_clock::to_time_t(time);
    const std::tm* local = std::localtime(&whole);
    if (local == nullptr) throw Error{"the time is outside this system's calendar"};
    return *local;
}

/// Returns nothing if the C library refuses the format.
std::optional<std::string> try_format(const std::string& format, const std::tm& local) {
    // The space tells an empty result from a failure.
    std::vector<char> text(256 + 32 * format.size());
    const std::size_t length = std::strftime(text.data(), text.size(), (" " + format).c_str(), &local);
    return length > 0 ? std::optional{std::string{text.data() + 1, length - 1}} : std::nullopt;
}

/// Spells out a conversion of C99 in those of C89. Any other is returned as it is.
std::string in_c89(const std::string& conversion) {
    constexpr auto shorthands = std::to_array<std::pair<std::string_view, const char*>>(
        {{"%D", "%m/%d/%y"}, {"%F", "%Y-%m-%d"}, {"%R", "%H:%M"}, {"%T", "%H:%M:%S"}, {"%n", "\n"}, {"%t", "\t"}});
    for (const auto& [shorthand, spelling] : shorthands) {
        if (conversion == shorthand) return spelling;
    }
    return conversion;
}

}  // namespace

seconds parse_span(std::string_view label, std::string_view text) {
    auto span = span_with_colons(text);
    if (!span) span = span_with_units(lower_case(text));
    if (!span) refuse(label, text, "is not a length of time such as 90, 5:00, 1:30:00 or 1h30m");
    if (*span > std::chrono::years{100}) refuse(label, text, "is past the limit of 100 years");
    return *span;
}

Time parse_time(std::string_view label, std::string_view text, Time now) {
    const auto time_of = [&](std::tm local) {
        local.tm_wday = -1;  // mktime sets the weekday only if it succeeds.
        const std::time_t time = std::mktime(&local);
        // Windows has no dates before 1970, and many 32-bit systems have none after 2037.
        if (local.tm_wday < 0) refuse(label, text, "is outside this system's calendar");
        return std::chrono::system_clock::from_time_t(time);
    };
    const std::tm today = to_local(now);
    if (auto time = read_date(text, {"H:M", "H:M:S"}, today)) {
        if (time_of(*time) <= now) ++time->tm_mday;
        return time_of(*time);
    }
    const auto date = read_date(text, {"Y-m-d", "Y-m-dH:M", "Y-m-dH:M:S", "Y-m-dTH:M", "Y-m-dTH:M:S"}, today);
    if (!date) refuse(label, text, "is not a time such as 18:30, 2030-01-01 or '2030-01-01 18:30'");
    if (!(std::chrono::year{date->tm_year + 1900} / (date->tm_mon + 1) / date->tm_mday).ok())
        refuse(label, text, "is no day of that month");
    if (std::abs(date->tm_year - today.tm_year) > 100) refuse(label, text, "is more than 100 years away");
    return time_of(*date);
}

std::string format_time(const std::string& format, Time time) {
    const std::tm local = to_local(time);
    if (auto text = try_format(format, local)) return std::move(*text);

    // MinGW's C library knows only the conversions of C89, and refuses a whole format that has any other.
    std::string text;
    for (std::size_t at = 0; at < format.size();) {
        const std::string part = format.substr(at, format[at] == '%' ? 2 : format.find('%', at) - at);
        text += try_format(in_c89(part), local).value_or(part);
        at += part.size();
    }
    return text;
}

}  // namespace sandglyph::app
