#pragma once

#include <sandglyph/show.hpp>
#include "base/time_values.hpp"

#include <functional>
#include <optional>
#include <string>

namespace sandglyph::detail {

/// What a feed says at each time.
struct FeedText {
    /// The times of successive calls never go back by much.
    std::function<std::string(Time)> at;
    bool changes_every_second = false;
    /// When a countdown reaches zero. Its text changes only at whole seconds from then.
    std::optional<Time> end{};
};

/// A countdown shows `final_text`, if there is any, from its end on. A watched file is read at once, and then at most
/// ten times a second; while it cannot be read, its last text stays and `warn` is told. Throws Error if the feed's
/// value cannot be used, or if that first read fails.
[[nodiscard]] FeedText feed_text(const Settings::Feed& feed, const std::string& final_text, Time start,
                                 const ShowHost& host, const Warn& warn);

}  // namespace sandglyph::detail
