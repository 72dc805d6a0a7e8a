#include "show/ticker.hpp"

#include "base/random.hpp"
#include "base/values.hpp"
#include "changing_text.hpp"
#include "grains/weather.hpp"
#include "playback/effect_internals.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace sandglyph::detail {
namespace {

using Kind = Settings::Feed::Kind;

constexpr Seconds one_tick = to_seconds(1);
/// How long a countdown's last text stands, unless the options have a hold.
constexpr Seconds last_hold{3};
/// The part of a morph after which its new text can be read.
constexpr double morph_lead = 2.0 / 3;
constexpr Seconds time_between_moves{300};

Time later(Time time, Seconds by) {
    return time + std::chrono::round<Time::duration>(by);
}

constexpr auto motion_times = std::to_array<std::pair<std::string_view, Seconds Options::*>>({
    {"release_time", &Options::release_time},
    {"reform_delay", &Options::reform_delay},
    {"flight_time", &Options::flight_time},
    {"vanish_time", &Options::vanish_time},
});

/// Quickens a preset's motion, so that each change is over and has been read before the next is due.
Options quickened(Options options, bool every_second) {
    const double pace = every_second ? 1 : 3;
    options.release_time = std::min(options.release_time, Seconds{0.2 * pace});
    options.reform_delay = std::min(options.reform_delay, Seconds{0.14 * pace});
    options.flight_time = std::min(options.flight_time, Seconds{0.46 * pace});
    options.vanish_time = std::min(options.vanish_time, Seconds{0.7 * pace});
    // In so short a delay the grains leave in a few layers, which would fly as stripes.
    options.flight_spread = std::min(2.5F * options.flight_spread, 0.2F);
    if (!every_second) return options;
    options.gravity = std::clamp(3 * options.gravity, -4000.0F, 4000.0F);
    options.gust /= 3;
    options.swirl = options.glints = 0;
    return options;
}

bool is_chosen(const FeedJob& job, std::string_view name) {
    return std::ranges::count(job.chosen, name, &OptionInfo::name) > 0;
}

/// The film by which a feed's first text arrives, or none if that is there from the start.
std::optional<Options> entrance_of(Options options, const FeedText& feed) {
    const bool is_intro = options.mode == Mode::reveal || options.mode == Mode::in_out;
    if (options.mode == Mode::dissolve || (!is_intro && !arrives_on_cue(options))) return std::nullopt;
    // A countdown's first number must be read before it changes.
    options.in = options.in.value_or(Seconds{feed.changes_every_second ? 0.55 : 2});
    options.vanish = fades(options);
    options.mode = Mode::reveal;
    options.piled_hold = {};
    options.hold = options.caption_delay + one_tick;
    options.duration = {};
    return options;
}

/// The film by which a feed's last text leaves, or none if that stays.
std::optional<Options> exit_of(Options options) {
    const bool ends_gone = options.mode == Mode::dissolve || options.mode == Mode::in_out;
    if (options.mode == Mode::reveal || (!ends_gone && !options.out && options.exit == Exit::fall)) return std::nullopt;
    options.out = options.out.value_or(std::min(Seconds{2}, options.duration.value_or(endless_text_length) / 2));
    options.vanish = fades(options);
    options.mode = Mode::dissolve;
    options.hold = options.piled_hold = Seconds{0};
    options.duration = {};
    return options;
}

/// What the user chose stays as it is, unless a text that changes every second would then skip one.
Options paced(const FeedJob& job, const FeedText& feed) {
    Options options = quickened(job.options, feed.changes_every_second);
    for (const OptionInfo* option : job.chosen) option->copy(options, job.options);
    // The ticker keeps these times itself.
    options.duration = options.hold = {};
    // A pile would be lost as the last text's own film begins.
    options.vanish = options.vanish || exit_of(job.options);
    // The old grains must have left before the first new one arrives.
    if (is_chosen(job, "release_time") && !is_chosen(job, "flight_time"))
        options.flight_time = std::max(options.flight_time, options.release_time / (1 - options.flight_spread));
    constexpr Seconds longest_change{0.85};
    const double excess = (options.reform_delay + options.flight_time * (1 + options.flight_spread)) / longest_change;
    if (feed.changes_every_second && excess > 1) {
        options.reform_delay /= excess;
        options.flight_time = std::max(options.flight_time / excess, Seconds{0.05});
    }
    options.release_time = std::min(options.release_time, options.flight_time);
    return options;
}

class FeedTicker final : public Ticker {
public:
    FeedTicker(const FeedJob& job, const ShowHost& host, Seconds time)
        : now_{job.feed.kind == Kind::countdown ? nullptr : host.now},
          start_{later(now_ ? now_() : Time{}, -time)},
          feed_{feed_text(job.feed, job.slide.text, start_, host, [this](const std::string& line) { warn(line); })},
          has_final_text_{feed_.end && !job.slide.text.empty()},
          options_{paced(job, feed_)},
          entrance_{entrance_of(job.options, feed_)},
          exit_{exit_of(job.options)},
          film_length_{job.options.duration},
          text_{job.canvas, options_, ChangingText::Fit::slide, job.slide.logo.get(), job.backdrop, job.slide.caption},
          position_{options_.position_x, options_.position_y} {
        if (is_chosen(job, "flight_time")) morph_time_ = options_.flight_time;
        for (const auto& [name, time_of] : motion_times) {
            if (!is_chosen(job, name) || options_.*time_of == job.options.*time_of) continue;
            warn(std::string{name} + " is cut to " +
                 format_number(std::round((options_.*time_of).count() * 100) / 100) +
                 " s, so that each change is over before the next is due");
        }
        Options timed = job.options;
        timed.mode = Mode::in_out;
        if (feed_.end) timed.hold.reset();
        if (timed.in || timed.out) check_times(timed, 1);
        const Seconds arriving = entrance_ ? *entrance_->in : Seconds{0};
        const Seconds leaving = exit_ ? *exit_->out : Seconds{0};
        if (feed_.end) {
            length_ = std::max<Seconds>(*feed_.end - start_, arriving) + job.options.hold.value_or(last_hold) + leaving;
        } else if (job.options.hold && (entrance_ || exit_)) {
            length_ = arriving + *job.options.hold + leaving;
        }
    }

    Effect start(Seconds time) override {
        Effect effect = text_.start();
        shown_.reset();
        has_left_ = false;
        time_ = time;
        waiting_.reset();
        // The text that arrives is the one that is wanted as the entrance ends, so that it does not change at once.
        show(effect, later(start_, time < entrance_end() ? entrance_end() + lead() : time));
        while (!is_at_rest(effect)) effect.update(Effect::longest_update);
        if (time < entrance_end()) waiting_ = play_film(effect, *entrance_, time);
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
        if (feed_.end && start_ + length < *feed_.end)
            warn("the film ends before the countdown reaches zero, since its duration is " +
                 format_number(length.count()) + " s");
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
    [[nodiscard]] Seconds entrance_end() const {
        return entrance_ ? *entrance_->in + entrance_->caption_delay : Seconds{0};
    }
    /// How long before it is due a text starts to change.
    [[nodiscard]] Seconds lead() const {
        if (options_.transition == ShapeTransition::morph) return morph_lead * morph_time_.value_or(longest_morph);
        return 0.8 * options_.flight_time + options_.reform_delay / 2;
    }
    void warn(const std::string& line) { warnings_.push_back(line); }

    void set_time(Effect& effect, std::optional<Seconds> end) const {
        EffectInternals::playhead(effect).set_time(time_, end);
    }

    /// Keeps the effect's painter, so that the picture does not jump. Returns the playhead that it had.
    static Playhead swap_playhead(Effect& effect, Playhead next) {
        next.mark_all_changed();
        return std::exchange(EffectInternals::playhead(effect), std::move(next));
    }

    /// Plays a film of the text that stands, from some time into it. A blank text has none.
    static std::optional<Playhead> play_film(Effect& effect, Options options, Seconds time) {
        const Playhead& standing = EffectInternals::playhead(effect);
        if (!standing.machine().shown_text()) return std::nullopt;
        // The painter of a text that morphs draws no dust.
        options.dust = standing.shapes().options().dust;
        Playhead film = standing.film_of_text(std::move(options));
        film.seek(time);
        return swap_playhead(effect, std::move(film));
    }

    /// `end` is the time by which the feed is over, if it ever is.
    void play(Effect& effect, Time now, std::optional<Seconds> end) {
        due_ = later(now, lead());
        if (waiting_ && time_ >= entrance_end()) swap_playhead(effect, *std::exchange(waiting_, {}));
        const Seconds until_exit = exit_ && end ? *end - *exit_->out - time_ : Seconds::max();
        // A change must be over before the exit, but a countdown must reach zero.
        const bool has_time = until_exit > Seconds{1} || feed_.end;
        if (!waiting_ && !has_left_ && until_exit < one_tick / 1000) {
            has_left_ = true;
            play_film(effect, *exit_, -until_exit);
        } else if (!waiting_ && !has_left_ && has_time && effect.phase() == Phase::formed) {
            // Sand that is still changing, or that the host has had crumble, takes no new text.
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
            text_.show(effect, text, {.morph_time = morph_time_});
            for (const std::string& line : text_.warnings()) warn(line);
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
    std::optional<Options> entrance_;
    std::optional<Options> exit_;
    std::optional<Seconds> length_;       ///< of a countdown with its last hold, or of a timed shot
    std::optional<Seconds> film_length_;  ///< if the options give one
    std::optional<Seconds> morph_time_;   ///< if the user chose one
    ChangingText text_;

    Seconds time_{};
    Time due_{};  ///< the time whose text is wanted now
    std::optional<std::string> shown_;
    std::optional<Playhead> waiting_;  ///< the changing text, while its entrance plays
    bool has_left_ = false;

    bool wanders_ = false;
    Vec2 position_;
    std::uint64_t moves_ = 0;
    Seconds time_in_position_{};
};

}  // namespace

std::unique_ptr<Ticker> make_ticker(FeedJob job, const ShowHost& host, Seconds time) {
    if (job.feed.kind == Kind::clock && !job.slide.text.empty())
        job.options.heading += (job.options.heading.empty() ? "" : "\n") + job.slide.text;
    return std::make_unique<FeedTicker>(job, host, time);
}

}  // namespace sandglyph::detail
