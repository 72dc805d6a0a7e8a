#include "app/show/ticker.hpp"

#include "base/maths.hpp"
#include "changing_text.hpp"
#include "playback/effect_internals.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>

namespace sandglyph::app {
namespace {

constexpr Seconds time_between_moves{300};

/// Shortens the motion, so that each change is over and has been read before the next is due.
Options paced(Options options, const TextFeed& feed) {
    const double pace = feed.changes_every_second ? 1 : 3;
    options.release_time = std::min(options.release_time, Seconds{0.2 * pace});
    options.reform_delay = std::min(options.reform_delay, Seconds{0.14 * pace});
    options.flight_time = std::min(options.flight_time, Seconds{0.46 * pace});
    options.vanish_time = std::min(options.vanish_time, Seconds{0.7 * pace});
    // In so short a delay the grains leave in a few layers, which would fly as stripes.
    options.flight_spread = std::min(2.5F * options.flight_spread, 0.2F);
    options.fade_in = options.fade_out = {};
    options.finish = ShapeFinish::sand;
    if (!feed.changes_every_second) return options;
    options.gravity = std::clamp(3 * options.gravity, -4000.0F, 4000.0F);
    options.gust /= 3;
    options.swirl = options.glints = 0;
    return options;
}

}  // namespace

Ticker::Ticker(TextFeed feed, const Options& options, Size canvas, Behaviour behaviour, WallClock clock, Warn warn)
    : feed_{std::move(feed)},
      behaviour_{behaviour},
      clock_{std::move(clock)},
      warn_{std::move(warn)},
      options_{paced(options, feed_)},
      text_{
          std::make_unique<detail::ChangingText>(canvas, options_, detail::ChangingText::Fit::slide, feed_.logo.get())},
      picker_{1, {}, {}, options.seed},
      position_{options.position_x, options.position_y} {}

Ticker::~Ticker() = default;

void Ticker::update(Seconds elapsed) {
    const Time now = clock_();
    text_->effect().update(elapsed);
    time_in_position_ += elapsed;
    const Time ahead =
        now + std::chrono::duration_cast<Time::duration>(0.8 * options_.flight_time + options_.reform_delay / 2);
    if (text_->effect().phase() == Phase::formed) {
        const std::string text = feed_.text(ahead);
        // A move waits up to a minute for the text to change, so that the two happen together.
        const bool moves =
            behaviour_.wanders && time_in_position_ > time_between_moves + Seconds{text == shown_ ? 61 : 0};
        if (moves) {
            const Vec2 fraction = picker_.next().position;
            position_ = {detail::mix(0.25F, 0.75F, fraction.x), detail::mix(0.2F, 0.56F, fraction.y)};
            time_in_position_ = {};
        }
        if (moves || text != shown_) change_to(text, ahead);
    }
    finished_ = behaviour_.ends && feed_.end && now >= *feed_.end + options_.hold.value_or(last_hold);
    const Seconds since_change = ahead - feed_.change_time;
    idle_time_ = options_.glints > 0 || detail::EffectInternals::playhead(text_->effect()).machine().moving()
                     ? Seconds{0}
                     : std::chrono::ceil<std::chrono::seconds>(since_change) - since_change;
}

Picture Ticker::draw() {
    return text_->effect().draw();
}

void Ticker::change_to(const std::string& text, Time due) {
    shown_ = text;
    const bool is_final = feed_.has_final_text && due >= feed_.end;
    try {
        text_->place({position_.x, position_.y}, is_final ? "" : options_.heading);
        text_->show(text, {.drains = is_final});
        std::ranges::for_each(text_->warnings(), warn_);
    } catch (const Error& error) {
        warn_(error.what());
    }
}

}  // namespace sandglyph::app
