#include "base/time_values.hpp"

#include "base/utf16.hpp"
#include "base/values.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <ctime>
#include <cwchar>
#include <mutex>
#include <span>
#include <utility>
#include <vector>

namespace sandglyph::detail {

namespace {

/// One number of a date or a time.
struct DateField {
    char letter;
    int std::tm::*member;
    std::size_t max_digits;
    int min;
    int max;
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
        text = trimmed(text);
        const std::string_view digits =
            text.substr(0, std::min(field->max_digits, text.find_first_not_of("0123456789")));
        const auto number = to_number<int>(digits);
        if (!number || *number < field->min || *number > field->max) return false;
        time.*field->member = *number - field->origin;
        text.remove_prefix(digits.size());
    }
    return text.empty();
}

/// Gives `day` a time of day such as 18:30, 6pm, 6:30 p.m. or noon. Returns false if the text is none.
bool read_time_of_day(std::string_view text, std::tm& day) {
    if (text == "noon" || text == "midnight") text = text == "noon" ? "12:00" : "0:00";
    const bool afternoon = take_suffix(text, "pm") || take_suffix(text, "p.m.");
    const bool of_twelve = afternoon || take_suffix(text, "am") || take_suffix(text, "a.m.");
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

/// Moves `time` to a date, which a time of day may follow. Throws Error if the text is none.
void read_date(std::string_view label, std::string_view text, std::tm& time) {
    const std::string typed = lower_case(trimmed(text));
    const bool by_word = typed.starts_with("to");
    const std::size_t split = std::min(typed.find_first_of(by_word ? " " : " t"), typed.size());
    if (!read_day(typed.substr(0, split), time) ||
        (split < typed.size() && !read_time_of_day(trimmed(std::string_view{typed}.substr(split + 1)), time)))
        throw_invalid(label, text, "is not a time such as 18:30, 6pm, 2030-01-01 or '2030-01-01 18:30'");
    if (!by_word && !(std::chrono::year{time.tm_year + 1900} / (time.tm_mon + 1) / time.tm_mday).ok())
        throw_invalid(label, text, "is no day of that month");
}

std::tm to_local(Time time) {
    // std::localtime has one result for all threads, and a clock may be built on one while another plays.
    static std::mutex mutex;
    const std::scoped_lock lock{mutex};
    const std::time_t whole = std::chrono::system_clock::to_time_t(time);
    const std::tm* local = std::localtime(&whole);
    if (local == nullptr) throw Error{"the time is outside this system's calendar"};
    return *local;
}

/// Writes one conversion, such as %B, or returns it as it is if the C library refuses it. Wide characters keep the
/// names of days and months out of the locale's own encoding.
std::string converted(const std::string& conversion, const std::tm& local) {
    // The space tells an empty result from a failure.
    const std::wstring format = L" " + std::wstring{conversion.begin(), conversion.end()};
    std::array<wchar_t, 256> wide{};
    const std::size_t length = std::wcsftime(wide.data(), wide.size(), format.c_str(), &local);
    std::string text;
    for (std::size_t i = 1; i < length; ++i) text += to_utf8(static_cast<char32_t>(wide.at(i)));
    return length > 0 ? text : conversion;
}

/// Windows' C library has only the conversions of C89, so the common later ones are made from those.
std::string converted_anywhere(const std::string& conversion, const std::tm& local) {
    const auto part = [&](char letter) { return converted({'%', letter}, local); };
    const char letter = conversion.back();
    const std::size_t spaced = std::string_view{"ekl"}.find(letter);
    const bool is_unpadded = conversion == std::string{'%', '-', letter};
    if (conversion.size() != 2 && !is_unpadded) return converted(conversion, local);
    switch (letter) {
        case 'D': return part('m') + "/" + part('d') + "/" + part('y');
        case 'F': return part('Y') + "-" + part('m') + "-" + part('d');
        case 'R': return part('H') + ":" + part('M');
        case 'T': return part('H') + ":" + part('M') + ":" + part('S');
        case 'P': return lower_case(part('p'));
        case 'n': return "\n";
        case 't': return "\t";
        default: break;
    }
    std::string text = part(spaced == std::string_view::npos ? letter : std::string_view{"dHI"}[spaced]);
    if (is_unpadded) return text.erase(0, std::min(text.find_first_not_of('0'), text.size() - 1));
    if (spaced != std::string_view::npos && text.starts_with('0')) text.front() = ' ';
    return text;
}

std::string format_local(const std::string& format, const std::tm& local) {
    std::string text;
    for (std::size_t at = 0; at < format.size(); ++at) {
        const std::size_t letter =
            format[at] == '%' ? format.find_first_not_of("-_^#0123456789EO", at + 1) : format.size();
        const char name = letter < format.size() ? format[letter] : ' ';
        if (name != '%' && (name < 'a' || name > 'z') && (name < 'A' || name > 'Z')) {
            text += format[at];
            continue;
        }
        text += converted_anywhere(format.substr(at, letter + 1 - at), local);
        at = letter;
    }
    return text;
}

}  // namespace

std::chrono::seconds parse_span(std::string_view label, std::string_view text) {
    const Seconds span = parse_duration(label, text);
    if (!(span >= Seconds{0})) throw_invalid(label, text, "is not a length of time from now on");
    if (span > std::chrono::years{100}) throw_invalid(label, text, "is past the limit of 100 years");
    return std::chrono::round<std::chrono::seconds>(span);
}

Time parse_time(std::string_view label, std::string_view text, Time now) {
    const auto time_of = [&](std::tm local) {
        local.tm_wday = -1;  // mktime sets the weekday only if it succeeds.
        const std::time_t time = std::mktime(&local);
        // Windows has no dates before 1970, and many 32-bit systems have none after 2037.
        if (local.tm_wday < 0) throw_invalid(label, text, "is outside this system's calendar");
        return std::chrono::system_clock::from_time_t(time);
    };
    std::tm today = to_local(now);
    today.tm_hour = today.tm_min = today.tm_sec = 0;
    today.tm_isdst = -1;
    std::tm time = today;
    if (read_time_of_day(lower_case(trimmed(text)), time)) {
        if (time_of(time) <= now) ++time.tm_mday;
        return time_of(time);
    }
    read_date(label, text, time);
    if (std::abs(time.tm_year - today.tm_year) > 100) throw_invalid(label, text, "is more than 100 years away");
    return time_of(time);
}

void check_time(std::string_view label, std::string_view text) {
    std::tm any_day{};
    if (!read_time_of_day(lower_case(trimmed(text)), any_day)) read_date(label, text, any_day);
}

std::string format_time(const std::string& format, Time time) {
    return format_local(format, to_local(time));
}

bool is_time_format(const std::string& text) {
    // Two times that differ in every part.
    std::tm early{};
    early.tm_mday = 1;
    std::tm late{};
    for (const DateField& field : date_fields) late.*field.member = std::min(field.max - field.origin, 23);
    late.tm_wday = 6;
    late.tm_yday = 356;
    return format_local(text, early) != format_local(text, late);
}

}  // namespace sandglyph::detail
