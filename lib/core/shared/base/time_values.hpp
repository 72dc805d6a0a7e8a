#pragma once

#include <chrono>
#include <string>
#include <string_view>

// Times as people type and read them. The time zone is the C library's.
namespace sandglyph::detail {

using Time = std::chrono::system_clock::time_point;

/// Reads a length of time such as 90, 5:00, 1:30:00 or 1h30m. Throws Error with a message that starts with `label`.
[[nodiscard]] std::chrono::seconds parse_span(std::string_view label, std::string_view text);

/// Reads a local date with or without a time of day, or a time of day alone, which is then the next one after `now`.
/// Throws Error with a message that starts with `label`.
[[nodiscard]] Time parse_time(std::string_view label, std::string_view text, Time now);
/// Throws that Error for a text that is no time on any day. It needs no clock and no time zone.
void check_time(std::string_view label, std::string_view text);

/// Writes the local time in a format of strftime.
[[nodiscard]] std::string format_time(const std::string& format, Time time);
/// Whether a text is a format of strftime that shows some part of the time.
[[nodiscard]] bool is_time_format(const std::string& text);

}  // namespace sandglyph::detail
