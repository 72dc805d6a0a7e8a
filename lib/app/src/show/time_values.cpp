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
        text = detail::trimmed(text);
        const std::string_view digits =
            text.substr(0, std::min(field->most_digits, text.find_first_not_of("0123456789")));
        const auto number = detail::to_number<int>(digits);
        if (!number || *number < field->least || *number > field->most) return false;
        time.*field->member = *number - field->origin;
        text.remove_prefix(digits.size());
    }
    return text.empty();
}

/// Gives `day` a time of day such as 18:30, 6pm, 6:30 p.m. or noon. Returns false if the text is none.
bool read_time_of_day(std::string_view text, std::tm& day) {
    if (text == "noon" || text == "midnight") text = text == "noon" ? "12:00" : "0:00";
    const bool afternoon = detail::take_suffix(text, "pm") || detail::take_suffix(text, "p.m.");
    const bool of_twelve = afternoon || detail::take_suffix(text, "am") || detail::take_suffix(text, "a.m.");
    // A bare hour is taken only with am or pm, since 6 could be either.
    for (const std::string_view pattern : {"H:M", "H:M:S", "H.M", "HhM", of_twelve ? "H" : "Hh"}) {
        std::tm time = day;
        if (!match_date(text, pattern, time)) continue;
        if (of_twelve && (time.tm_hour < 1 || time.tm_hour > 12)) return false;
        if (of_twelve) time.tm_hour = time.tm_hour % 12 + (afternoon ? 12 : 0);
        day = time;
        return true;
    }
    return false;
}

/// Moves `day` to a date that starts with its year, or to today or tomorrow. Returns false if the text is none.
bool read_day(std::string_view text, std::tm& day) {
    if (text == "tomorrow") ++day.tm_mday;
    if (text == "today" || text == "tomorrow") return true;
    // In 01/02/03, the year could be anywhere.
    if (text.find_first_not_of("0123456789") != 4) return false;
    return match_date(text, "Y-m-d", day) || match_date(text, "Y/m/d", day) || match_date(text, "Y.m.d", day);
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
    const Seconds span = detail::parse_duration(label, text);
    if (!(span >= Seconds{0})) refuse(label, text, "is not a length of time from now on");
    if (span > std::chrono::years{100}) refuse(label, text, "is past the limit of 100 years");
    return std::chrono::round<seconds>(span);
}

Time parse_time(std::string_view label, std::string_view text, Time now) {
    const auto time_of = [&](std::tm local) {
        local.tm_wday = -1;  // mktime sets the weekday only if it succeeds.
        const std::time_t time = std::mktime(&local);
        // Windows has no dates before 1970, and many 32-bit systems have none after 2037.
        if (local.tm_wday < 0) refuse(label, text, "is outside this system's calendar");
        return std::chrono::system_clock::from_time_t(time);
    };
    std::tm today = to_local(now);
    today.tm_hour = today.tm_min = today.tm_sec = 0;
    today.tm_isdst = -1;
    const std::string typed = lower_case(detail::trimmed(text));
    std::tm time = today;
    if (read_time_of_day(typed, time)) {
        if (time_of(time) <= now) ++time.tm_mday;
        return time_of(time);
    }
    const bool by_word = typed.starts_with("to");
    const std::size_t split = std::min(typed.find_first_of(by_word ? " " : " t"), typed.size());
    if (!read_day(typed.substr(0, split), time) ||
        (split < typed.size() && !read_time_of_day(detail::trimmed(std::string_view{typed}.substr(split + 1)), time)))
        refuse(label, text, "is not a time such as 18:30, 6pm, 2030-01-01 or '2030-01-01 18:30'");
    if (!by_word && !(std::chrono::year{time.tm_year + 1900} / (time.tm_mon + 1) / time.tm_mday).ok())
        refuse(label, text, "is no day of that month");
    if (std::abs(time.tm_year - today.tm_year) > 100) refuse(label, text, "is more than 100 years away");
    return time_of(time);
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
