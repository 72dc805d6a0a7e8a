#include "show/ticker.hpp"

#include "base/random.hpp"
#include "changing_text.hpp"
#include "playback/effect_internals.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sandglyph::detail {
namespace {

using Kind = Settings::Feed::Kind;

constexpr Seconds one_tick = to_seconds(1);
/// How long a countdown's last text stands, unless the options have a hold.
constexpr Seconds last_hold{3};
/// How long before its end the text crumbles, in a mode that ends so.
constexpr Seconds leaving_time{2};
/// How long a morph takes until its new text can be read.
constexpr Seconds morph_lead{0.2};
constexpr Seconds time_between_moves{300};

Time later(Time time, Seconds by) {
    return time + std::chrono::round<Time::duration>(by);
}

/// Shortens the motion, so that each change is over and has been read before the next is due.
Options paced(Options options, const FeedText& feed) {
    const double pace = feed.changes_every_second ? 1 : 3;
    options.release_time = std::min(options.release_time, Seconds{0.2 * pace});
    options.reform_delay = std::min(options.reform_delay, Seconds{0.14 * pace});
    options.flight_time = std::min(options.flight_time, Seconds{0.46 * pace});
    options.vanish_time = std::min(options.vanish_time, Seconds{0.7 * pace});
    // In so short a delay the grains leave in a few layers, which would fly as stripes.
    options.flight_spread = std::min(2.5F * options.flight_spread, 0.2F);
    // The ticker keeps these times itself.
    options.duration = options.hold = {};
    if (!feed.changes_every_second) return options;
    options.gravity = std::clamp(3 * options.gravity, -4000.0F, 4000.0F);
    options.gust /= 3;
    options.swirl = options.glints = 0;
    return options;
}

class FeedTicker final : public Ticker {
public:
    FeedTicker(const Settings::Feed& feed, const Slide& slide, const Options& options, Size canvas,
               const ShowHost& host, Seconds time)
        : now_{feed.kind == Kind::countdown ? nullptr : host.now},
          start_{later(now_ ? now_() : Time{}, -time)},
          feed_{feed_text(feed, slide.text, start_, host, [this](const std::string& line) { warn(line); })},
          has_final_text_{feed_.end && !slide.text.empty()},
          options_{paced(options, feed_)},
          film_length_{options.duration},
          text_{canvas, options_, ChangingText::Fit::slide, slide.logo.get()},
          position_{options.position_x, options.position_y} {
        if (!feed_.end) return;
        const Seconds counting = std::max<Seconds>(*feed_.end - start_, {});
        length_ = counting + options.hold.value_or(last_hold) + (leaves() ? leaving_time : Seconds{0});
    }

    Effect start(Seconds time) override {
        Effect effect = text_.start();
        shown_.reset();
        has_left_ = false;
        time_ = time;
        const bool starts_empty =
            time == Seconds{0} && (options_.mode == Mode::reveal || options_.mode == Mode::in_out);
        if (!starts_empty) show(effect, later(start_, time));
        while (!is_at_rest(effect)) effect.update(Effect::longest_update);
        set_time(effect, length_);
        return effect;
    }

    void update(Effect& effect, Seconds elapsed) override {
        // A time that is much later would overflow the system's clock.
        elapsed = std::min<Seconds>(elapsed, std::chrono::years{100} - time_);
        effect.update(elapsed);
        time_ += elapsed;
        time_in_position_ += elapsed;
        play(effect, now_ ? now_() : later(start_, time_), length_);
    }

    // The text is looked at on every tick, so that its changes are on time at any frame rate.
    void seek(Effect& effect, Seconds time) override {
        const Seconds length = film_length_.value_or(length_.value_or(endless_text_length));
        time = time > Seconds{0} ? std::min(time, length) : Seconds{0};
        if (time < time_) effect = start({});
        // Only the pile would show the difference, and playing so far would take minutes.
        if (time > time_ + std::chrono::hours{1}) effect = start(time);
        while (time_ < time) {
            const Seconds next = std::min(time, one_tick * (std::floor(time_ / one_tick + 1e-6) + 1));
            effect.update(next - time_);
            time_ = next;
            play(effect, later(start_, time_), length);
        }
        set_time(effect, length);
    }

    void wander() override { wanders_ = true; }

    [[nodiscard]] Seconds idle_time(const Effect& effect) const override {
        const bool fades_out = length_ && options_.fade_out > Seconds{0} && time_ < *length_;
        const bool fades = time_ < options_.fade_in || (fades_out && time_ + Seconds{1} > *length_ - options_.fade_out);
        if (!is_at_rest(effect) || fades || options_.glints > 0 || !shown_) return {};
        const Seconds since_change = due_ - feed_.end.value_or(Time{});
        return std::chrono::ceil<std::chrono::seconds>(since_change) - since_change;
    }

    std::vector<std::string> take_warnings() override { return std::exchange(warnings_, {}); }

private:
    [[nodiscard]] static bool is_at_rest(const Effect& effect) {
        return is_hold(effect.phase()) && !EffectInternals::playhead(effect).machine().moving();
    }
    [[nodiscard]] bool leaves() const { return options_.mode == Mode::dissolve || options_.mode == Mode::in_out; }
    void warn(const std::string& line) { warnings_.push_back(line); }

    void set_time(Effect& effect, std::optional<Seconds> end) const {
        EffectInternals::playhead(effect).set_time(time_, end);
    }

    /// `end` is the time by which the feed is over, if it ever is.
    void play(Effect& effect, Time now, std::optional<Seconds> end) {
        const bool morphs = options_.transition == ShapeTransition::morph;
        due_ = later(now, morphs ? morph_lead : 0.8 * options_.flight_time + options_.reform_delay / 2);
        // Sand that is still changing, or that the host has had crumble, takes no new text.
        const bool is_ready = effect.phase() == Phase::formed && !has_left_;
        if (is_ready && leaves() && end && time_ >= *end - std::min(leaving_time, *end / 2)) {
            has_left_ = true;
            options_.mode == Mode::dissolve ? effect.crumble() : text_.show(effect, "");
        } else if (is_ready) {
            show(effect, due_);
        }
        set_time(effect, end);
    }

    void show(Effect& effect, Time due) {
        const std::string text = feed_.at(due);
        // A move waits up to a minute for the text to change, so that the two happen together.
        const bool moves = wanders_ && time_in_position_ > time_between_moves + Seconds{text == shown_ ? 61 : 0};
        if (!moves && text == shown_) return;
        if (moves) move();
        shown_ = text;
        const bool is_final = has_final_text_ && due >= feed_.end;
        try {
            text_.place(position_, is_final ? "" : options_.heading);
            text_.show(effect, text, {.drains = is_final && options_.mode != Mode::dissolve});
            warnings_.insert(warnings_.end(), text_.warnings().begin(), text_.warnings().end());
        } catch (const Error& error) {
            warn(error.what());
        }
    }

    // Each move goes at least a quarter of the way across the area that the text keeps to, along both axes.
    void move() {
        const Random random = Random{options_.seed, Stream::flight}.fork(++moves_);
        const auto away_from = [&](float position, float first, float last, std::uint32_t axis) {
            const float fraction = (position - first) / (last - first) + mix(0.25F, 0.75F, unit(random.bits(axis)));
            return mix(first, last, fraction - std::floor(fraction));
        };
        position_ = {away_from(position_.x, 0.25F, 0.75F, 0), away_from(position_.y, 0.2F, 0.56F, 1)};
        time_in_position_ = {};
    }

    std::vector<std::string> warnings_;
    std::function<Time()> now_;  ///< is empty for a countdown, whose length no change of the system's clock may alter
    Time start_;
    FeedText feed_;
    bool has_final_text_;
    Options options_;
    std::optional<Seconds> length_;       ///< of a countdown, with its last hold
    std::optional<Seconds> film_length_;  ///< if the options give one
    ChangingText text_;

    Seconds time_{};
    Time due_{};  ///< the time whose text is wanted now
    std::optional<std::string> shown_;
    bool has_left_ = false;

    bool wanders_ = false;
    Vec2 position_;
    std::uint64_t moves_ = 0;
    Seconds time_in_position_{};
};

}  // namespace

std::unique_ptr<Ticker> make_ticker(const Settings::Feed& feed, const Slide& slide, Options options, Size canvas,
                                    const ShowHost& host, Seconds time) {
    if (feed.kind == Kind::clock && !slide.text.empty())
        options.heading += (options.heading.empty() ? "" : "\n") + slide.text;
    return std::make_unique<FeedTicker>(feed, slide, options, canvas, host, time);
}

}  // namespace sandglyph::detail
