#pragma once

#include "app/show/feeds.hpp"
#include "cli/arguments.hpp"

#include <sandglyph/settings.hpp>

namespace sandglyph::player {

/// If the flags or the file ask for a feed, returns its slide and any photographs, and else the slides that were typed.
/// With no slides, those of the file stay. Throws Error for a text or a logo too many.
[[nodiscard]] std::vector<Settings::Slide> slides_for_feed(const std::vector<Settings::Slide>& typed,
                                                           const Arguments& arguments, const Settings& in_file);

/// Returns the clock that the feed's times are on. A countdown has a length, which setting the system's clock must not
/// change, so it has a clock of its own.
[[nodiscard]] app::WallClock feed_clock(const Settings::Feed& feed);

/// Makes the feed of the settings, with its logo in enough detail for a canvas. A clock's text is added to the
/// settings' heading. Throws Error if it cannot be used.
[[nodiscard]] app::TextFeed feed_of(Settings& settings, app::Time now, Size canvas);

/// Returns a Warn that reports each warning once, however many surfaces or changes give it.
[[nodiscard]] Warn warn_once();

}  // namespace sandglyph::player
