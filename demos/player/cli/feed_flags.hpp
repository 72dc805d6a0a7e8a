#pragma once

#include "app/show/feeds.hpp"
#include "cli/arguments.hpp"

#include <sandglyph/settings.hpp>

namespace sandglyph::player {

void add_feed_flags(Arguments& arguments);

/// The feed that the flags ask for, if any. Throws Error, naming the flag, if it cannot be used.
[[nodiscard]] std::optional<TextFeed> read_feed_flags(const Arguments& arguments, const Settings& settings);

/// Such as 90, 5:00, 1:30:00 or 1h30m.
[[nodiscard]] std::chrono::seconds parse_span(std::string_view flag, std::string_view text);
/// A local date with or without a time, or a time alone, which is the next one after `now`.
[[nodiscard]] Time parse_time(std::string_view flag, const std::string& text, Time now);

}  // namespace sandglyph::player
