#include "cli/feed_flags.hpp"

#include "app/base/values.hpp"
#include "platform/console.hpp"

#include <clocale>
#include <ctime>

namespace sandglyph::player {
namespace {

using std::chrono::seconds;

constexpr auto feed_flags = std::to_array({"--clock", "--countdown", "--until", "--watch"});

/// Takes a whole number off the front.
std::optional<int> take_number(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return to_number<int>(digits);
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

/// `local` with the fields that the text has, if it fits one of the formats.
std::optional<std::tm> read_fields(const std::string& text, std::initializer_list<const char*> formats, std::tm local) {
    local.tm_hour = local.tm_min = local.tm_sec = 0;
    local.tm_isdst = -1;
    for (const char* format : formats) {
        std::tm read = local;
        if (const char* rest = ::strptime(text.c_str(), format, &read); rest != nullptr && *rest == '\0') return read;
    }
    return std::nullopt;
}

Time time_of(std::tm local) {
    return std::chrono::system_clock::from_time_t(std::mktime(&local));
}

}  // namespace

seconds parse_span(std::string_view flag, std::string_view text) {
    auto span = span_with_colons(text);
    if (!span) span = span_with_units(lower_case(text));
    if (!span) refuse(flag, text, "is not a length of time such as 90, 5:00, 1:30:00 or 1h30m");
    if (*span > std::chrono::years{100}) refuse(flag, text, "is past the limit of 100 years");
    return *span;
}

Time parse_time(std::string_view flag, const std::string& text, Time now) {
    const std::time_t whole = std::chrono::system_clock::to_time_t(now);
    std::tm today{};
    ::localtime_r(&whole, &today);
    if (auto time = read_fields(text, {"%H:%M", "%H:%M:%S"}, today)) {
        if (time_of(*time) <= now) ++time->tm_mday;
        return time_of(*time);
    }
    const auto date = read_fields(text, {"%F", "%F %R", "%F %T", "%FT%R", "%FT%T"}, today);
    if (!date) refuse(flag, text, "is not a time such as 18:30, 2030-01-01 or '2030-01-01 18:30'");
    using namespace std::chrono;
    if (!(year{date->tm_year + 1900} / (date->tm_mon + 1) / date->tm_mday).ok())
        refuse(flag, text, "is no day of that month");
    if (std::abs(date->tm_year - today.tm_year) > 100) refuse(flag, text, "is more than 100 years away");
    return time_of(*date);
}

void add_feed_flags(Arguments& arguments) {
    arguments.add_switch("--clock", "Show the time. A TEXT is its heading, or a strftime format such as %H:%M:%S");
    arguments.add_value("--countdown", "LENGTH", "Count down from 90, 5:00 or 1h30m, and then show TEXT");
    arguments.add_value("--until", "WHEN", "Count down to 18:30 or '2030-01-01 00:00', and then show TEXT");
    arguments.add_value("--watch", "FILE", "Show what a text file holds, as it changes");
}

std::optional<TextFeed> read_feed_flags(const Arguments& arguments, const Settings& settings) {
    std::string flag;
    for (const char* given : feed_flags) {
        if (!arguments.has(given)) continue;
        if (!flag.empty()) throw Error{flag + " and " + given + " cannot be used together"};
        flag = given;
    }
    if (flag.empty()) return std::nullopt;

    const bool has_text = !arguments.in_order().empty();
    if (has_text && (flag == "--watch" || settings.slides.size() > 1 || !settings.slides.front().logo.empty()))
        throw Error{flag +
                    (flag == "--watch" ? " takes no other text or logo" : " takes one text at most, and no logo")};
    const std::string text = has_text ? settings.slides.front().text : "";
    if (flag == "--watch") return file_feed(*arguments.value(flag), report_warning);
    if (flag == "--clock") {
        std::setlocale(LC_TIME, "");
        const std::string joined = *arguments.value(flag);  // --clock=FORMAT
        return clock_feed(joined == "true" ? text : joined);
    }
    const Time now = std::chrono::system_clock::now();
    const std::string value = *arguments.value(flag);
    const Time end = flag == "--until" ? parse_time(flag, value, now) : now + parse_span(flag, value);
    if (end < now) report_warning(flag + ": '" + value + "' has passed");
    return countdown_feed(now, end, text);
}

}  // namespace sandglyph::player
