#pragma once

#include "app/show/feeds.hpp"
#include "cli/arguments.hpp"

#include <sandglyph/settings.hpp>

namespace sandglyph::player {

void add_feed_flags(Arguments& arguments);

/// Makes the feed that the flags ask for, if any. Throws Error, naming the flag, if it cannot be used.
[[nodiscard]] std::optional<app::TextFeed> read_feed_flags(const Arguments& arguments, const Settings& settings);

}  // namespace sandglyph::player
