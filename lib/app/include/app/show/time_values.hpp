#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <string_view>

// Times as people type and read them. The time zone is the C library's, so these are for one thread at a time.
namespace sandglyph::app {

using Time = std::chrono::system_clock::time_point;
/// The front end's way to tell the time.
using WallClock = std::function<Time()>;

/// Reads a length of time such as 90, 5:00, 1:30:00 or 1h30m. Throws Error with a message that starts with `label`.
[[nodiscard]] std::chrono::seconds parse_span(std::string_view label, std::string_view text);

/// Reads a local date with or without a time of day, or a time of day alone, which is then the next one after `now`.
/// Throws Error with a message that starts with `label`.
[[nodiscard]] Time parse_time(std::string_view label, std::string_view text, Time now);

/// Writes the local time in a format of strftime.
[[nodiscard]] std::string format_time(const std::string& format, Time time);

}  // namespace sandglyph::app
