#include "show/ticker.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>
#include <utility>

namespace sandglyph::detail {
namespace {

using namespace std::chrono_literals;
using std::chrono::seconds;

constexpr Time any_time{1'000'000'000s};

/// Writes a number with as many digits as `widest` has, so that no digit has to move aside.
std::string padded(std::int64_t number, std::int64_t widest) {
    const std::string digits = std::to_string(number);
    return std::string(std::max(std::to_string(widest).size(), digits.size()) - digits.size(), '0') + digits;
}

std::string time_left(seconds left, seconds whole) {
    const auto part = [&](seconds unit, int wraps_at) { return padded(left / unit % wraps_at, 10); };
    if (left >= 24h)
        return std::to_string(left / 24h) + "d " + part(1h, 24) + ":" + part(1min, 60) + ":" + part(1s, 60);
    if (std::max(left, whole) < 1h) return padded(left / 1min, whole / 1min) + ":" + part(1s, 60);
    return padded(left / 1h, std::min<std::int64_t>(whole / 1h, 23)) + ":" + part(1min, 60) + ":" + part(1s, 60);
}

/// A program that rewrites a file empties it first, so emptiness counts only once it has been seen twice.
class PolledText {
public:
    PolledText(std::function<std::string()> read, Warn warn)
        : read_{std::move(read)}, warn_{std::move(warn)}, text_{read_()}, seen_{text_} {}

    std::string operator()(Time now) {
        if (now >= read_at_ && now < read_at_ + 100ms) return text_;
        read_at_ = now;
        try {
            const bool was_empty = seen_.empty();
            seen_ = read_();
            if (!seen_.empty() || was_empty) text_ = seen_;
        } catch (const Error& error) {
            warn_(error.what());
        }
        return text_;
    }

private:
    std::function<std::string()> read_;
    Warn warn_;
    std::string text_;
    std::string seen_;
    Time read_at_{};
};

}  // namespace

FeedText feed_text(const Settings::Feed& feed, const std::string& final_text, Time start, const ShowHost& host,
                   const Warn& warn) {
    using Kind = Settings::Feed::Kind;
    if (feed.kind == Kind::watch) {
        if (!host.read_text) throw Error{"watch: the Show's host has no read_text"};
        return {.at = PolledText{std::bind_front(host.read_text, feed.value), warn}};
    }
    if (feed.kind == Kind::clock) {
        const std::string format = feed.value.empty() ? "%H:%M" : feed.value;
        return {.at = std::bind_front(format_time, format),
                .changes_every_second = format_time(format, any_time) != format_time(format, any_time + 1s)};
    }

    const Time end =
        feed.kind == Kind::until ? parse_time("until", feed.value, start) : start + parse_span("countdown", feed.value);
    if (end < start) warn("until: '" + feed.value + "' has passed");
    const auto left_at = [end](Time now) { return std::max(0s, std::chrono::ceil<seconds>(end - now)); };
    const auto at = [=](Time now) {
        return now >= end && !final_text.empty() ? final_text : time_left(left_at(now), left_at(start));
    };
    return {.at = at, .changes_every_second = true, .end = end};
}

}  // namespace sandglyph::detail
