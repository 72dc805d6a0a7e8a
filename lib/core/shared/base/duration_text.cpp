#include "base/values.hpp"

#include <algorithm>
#include <array>

namespace sandglyph::detail {
namespace {

struct TimeUnit {
    std::array<std::string_view, 5> names;
    double milliseconds;
};

constexpr auto time_units = std::to_array<TimeUnit>({
    {{"w", "wk", "wks", "week", "weeks"}, 604'800'000},
    {{"d", "day", "days"}, 86'400'000},
    {{"h", "hr", "hrs", "hour", "hours"}, 3'600'000},
    {{"m", "min", "mins", "minute", "minutes"}, 60'000},
    {{"s", "sec", "secs", "second", "seconds"}, 1000},
    {{"ms", "msec", "millisecond", "milliseconds"}, 1},
});

/// Takes the longest run of some characters, and any spaces after it, off the front of `text`.
std::string_view take_run(std::string_view& text, std::string_view characters) {
    const std::string_view run = text.substr(0, text.find_first_not_of(characters));
    text = trimmed(text.substr(run.size()));
    return run;
}

std::optional<Seconds> seconds_with_colons(std::string_view text) {
    double sum = 0;
    for (int part = 0; part < 3; ++part) {
        const bool last = text.find(':') == std::string_view::npos;
        const auto number = to_number<double>(take_run(text, last ? "0123456789." : "0123456789"));
        if (!number || (part > 0 && *number >= 60)) break;
        sum = 60 * sum + *number;
        if (text.empty()) return Seconds{sum};
        if (take_run(text, ":") != ":") break;
    }
    return std::nullopt;
}

/// The units must come in order, from the longest.
std::optional<Seconds> seconds_with_units(std::string_view text) {
    Seconds sum{};
    const TimeUnit* unit = time_units.data();
    const TimeUnit* const end = unit + time_units.size();
    do {
        const auto number = to_number<double>(take_run(text, "0123456789."));
        const std::string_view name = take_run(text, "abcdefghijklmnopqrstuvwxyz");
        unit = std::find_if(unit, end, [&](const TimeUnit& row) { return std::ranges::count(row.names, name) > 0; });
        if (!number || name.empty() || unit == end) return std::nullopt;
        // Each form gives exactly the number that the same time in plain seconds does.
        sum += Seconds{unit->milliseconds < 1000 ? *number / 1000 : *number * (unit->milliseconds / 1000)};
        ++unit;
    } while (!text.empty());
    return sum;
}

}  // namespace

std::optional<Seconds> to_duration(std::string_view text) {
    const std::string typed = lower_case(trimmed(text));
    if (const auto number = to_number<double>(typed)) return Seconds{*number};
    return typed.find(':') != std::string::npos ? seconds_with_colons(typed) : seconds_with_units(typed);
}

Seconds parse_duration(std::string_view label, std::string_view text, Range range) {
    const auto duration = to_duration(text);
    if (!duration)
        throw_invalid(label, text, "is not a number of seconds, or a length of time such as 5s, 1:30 or 1h30m");
    if (range.bounded()) check_range(duration->count(), range, label);
    return *duration;
}

}  // namespace sandglyph::detail
