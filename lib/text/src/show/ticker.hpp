#pragma once

#include <sandglyph/option_table.hpp>
#include <sandglyph/show.hpp>
#include "base/time_values.hpp"
#include "logo/legibility.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace sandglyph::detail {

/// Plays a feed on an effect: it changes the text a little early, so that each new one stands when it is due.
///
/// It is an interface so that a program which plays no feed, as the web's element does not, links none of this.
class Ticker {
public:
    Ticker() = default;
    Ticker(const Ticker&) = delete;
    Ticker& operator=(const Ticker&) = delete;
    virtual ~Ticker() = default;

    /// Makes the effect, some time after the feed began. Throws Error if the size or an option cannot be used.
    [[nodiscard]] virtual Effect start(Seconds time) = 0;
    /// Plays on live. A countdown counts the time that it is given, and any other feed asks the host for the time.
    virtual void update(Effect& effect, Seconds elapsed) = 0;
    /// Goes to a time of the feed's film, in which the time of day counts from when the feed began.
    virtual void seek(Effect& effect, Seconds time) = 0;
    /// Has the text move every few minutes, against burn-in.
    virtual void wander() = 0;

    /// For how long, at least, the picture will not change.
    [[nodiscard]] virtual Seconds idle_time(const Effect& effect) const = 0;
    /// Returns the warnings that there have been since the last call.
    [[nodiscard]] virtual std::vector<std::string> take_warnings() = 0;
};

/// What a Ticker plays.
struct FeedJob {
    Settings::Feed feed;
    Slide slide;  ///< Its text is a clock's heading, or what follows a countdown.
    Options options;
    std::vector<const OptionInfo*> chosen;  ///< by the user, so the feed's pace leaves them alone
    Size canvas;
    BackdropSamples backdrop;
};

/// The feed began `time` ago. Throws Error if its value, its file or its font cannot be used.
[[nodiscard]] std::unique_ptr<Ticker> make_ticker(FeedJob job, const ShowHost& host, Seconds time);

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
