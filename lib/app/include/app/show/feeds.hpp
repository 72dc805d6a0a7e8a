#pragma once

#include "base/time_values.hpp"

#include <sandglyph/settings.hpp>
#include <sandglyph/text.hpp>

#include <functional>
#include <optional>
#include <string>

namespace sandglyph::app {

using detail::Time;
/// The front end's way to tell the time.
using WallClock = std::function<Time()>;

/// Text that changes by itself.
struct TextFeed {
    /// Returns the text that is to stand at a time. The times of successive calls never go back by much.
    std::function<std::string(Time)> text;
    /// The text changes only at a whole number of seconds from this time.
    Time change_time{};
    bool changes_every_second = false;
    std::optional<Time> end{};
    bool has_final_text = false;  ///< whether other text than a time stands from the end on, and so has no heading
    std::shared_ptr<const Logo> logo{};  ///< stands above the text
};

/// Shows the local time in a format of strftime.
[[nodiscard]] TextFeed clock_feed(const std::string& format);

/// Shows the time that is left, with as many digits as it starts with. From the end on it shows `final_text`, if any.
[[nodiscard]] TextFeed countdown_feed(Time start, Time end, const std::string& final_text);

/// The slide that gives a feed its logo and its text.
[[nodiscard]] Settings::Slide feed_slide(const Settings& settings);

/// Makes the clock or the countdown of the settings, without its logo. A clock's text is added to `heading`.
[[nodiscard]] TextFeed time_feed(const Settings& settings, Time now, std::string& heading, const Warn& warn);

/// Shows what `read` returns, and asks it at most ten times a second. While `read` throws Error, the last text stays
/// and `warn` is told once. The first read is made at once, and its Error is passed on.
[[nodiscard]] TextFeed polled_feed(std::function<std::string()> read, const Warn& warn);

}  // namespace sandglyph::app
