#pragma once

#include "app/show/feeds.hpp"
#include "cli/arguments.hpp"

#include <sandglyph/settings.hpp>

namespace sandglyph::player {

void add_feed_flags(Arguments& arguments);

/// Returns the clock that the feed's times are on. A countdown has a length, which setting the system's clock must not
/// change, so it has a clock of its own.
[[nodiscard]] app::WallClock feed_clock(const Arguments& arguments);

/// Makes the feed that the flags ask for, if any. Throws Error, naming the flag, if it cannot be used.
[[nodiscard]] std::optional<app::TextFeed> read_feed_flags(const Arguments& arguments, const Settings& settings);

}  // namespace sandglyph::player
