#include "app/show/live_feed.hpp"

#include "show/show_internals.hpp"

#include <algorithm>
#include <utility>

namespace sandglyph::app {

LiveFeed::LiveFeed(Settings settings, Size canvas, ShowHost host, std::function<Seconds()> stopwatch,
                   Behaviour behaviour)
    : stopwatch_{std::move(stopwatch)},
      behaviour_{std::move(behaviour)},
      show_{detail::ShowInternals::make(
          {detail::settings_source(std::move(host)), std::move(settings), canvas, stopwatch_()})} {
    if (behaviour_.wanders) detail::ShowInternals::rebuilder(show_).playing().ticker->wander();
}

void LiveFeed::update(Seconds /*elapsed*/) {
    show_.update(stopwatch_() - show_.effect().time());
    if (behaviour_.warn) std::ranges::for_each(show_.warnings(), behaviour_.warn);
}

}  // namespace sandglyph::app
