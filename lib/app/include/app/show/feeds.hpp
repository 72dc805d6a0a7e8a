#pragma once

#include <sandglyph/text.hpp>

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace sandglyph::player {

using Time = std::chrono::system_clock::time_point;

/// Text that changes by itself.
struct TextFeed {
    /// What is to stand at a time. Times never go back by much.
    std::function<std::string(Time)> text;
    /// A time at which it changes; it may do so again every second.
    Time change_time{};
    bool changes_every_second = false;
    std::optional<Time> end{};
};

/// The local time in a strftime format. A text that shows no part of the time becomes the clock's heading.
[[nodiscard]] TextFeed clock_feed(const std::string& format);

/// The time that is left, with as many digits as it starts with. From the end on it shows `final_text`, if any.
[[nodiscard]] TextFeed countdown_feed(Time start, Time end, const std::string& final_text);

/// What a file holds. While that cannot be read, its last text stays. Throws Error if it cannot be read now.
[[nodiscard]] TextFeed file_feed(const std::filesystem::path& file, const Warn& warn);

}  // namespace sandglyph::player
