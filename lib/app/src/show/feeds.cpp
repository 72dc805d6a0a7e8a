#include "app/show/feeds.hpp"

#include <sandglyph/error.hpp>

#include <algorithm>
#include <utility>

namespace sandglyph::app {
namespace {

using namespace std::chrono_literals;
using detail::format_time;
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
            const std::string before = std::exchange(seen_, read_());
            if (!seen_.empty() || before.empty()) text_ = seen_;
            last_warning_.clear();
        } catch (const Error& error) {
            if (std::exchange(last_warning_, error.what()) != error.what()) warn_(last_warning_);
        }
        return text_;
    }

private:
    std::function<std::string()> read_;
    Warn warn_;
    std::string text_;
    std::string seen_;
    std::string last_warning_;
    Time read_at_{};
};

}  // namespace

TextFeed clock_feed(const std::string& format) {
    return {.text = std::bind_front(format_time, format),
            .changes_every_second = format_time(format, any_time) != format_time(format, any_time + 1s)};
}

TextFeed countdown_feed(Time start, Time end, const std::string& final_text) {
    const auto left_at = [end](Time now) { return std::max(0s, std::chrono::ceil<seconds>(end - now)); };
    const auto text = [=](Time now) {
        return now >= end && !final_text.empty() ? final_text : time_left(left_at(now), left_at(start));
    };
    return {.text = text,
            .change_time = end,
            .changes_every_second = true,
            .end = end,
            .has_final_text = !final_text.empty()};
}

Settings::Slide feed_slide(const Settings& settings) {
    const auto slide = std::ranges::find(settings.slides, false, &Settings::Slide::photo);
    return slide == settings.slides.end() ? Settings::Slide{} : *slide;
}

TextFeed time_feed(const Settings& settings, Time now, std::string& heading, const Warn& warn) {
    const auto& [kind, value] = settings.feed.value();
    const std::string text = feed_slide(settings).text;
    if (kind == Settings::Feed::Kind::clock) {
        if (!text.empty()) heading = heading.empty() ? text : heading + "\n" + text;
        return clock_feed(value.empty() ? "%H:%M" : value);
    }
    const Time end = kind == Settings::Feed::Kind::until ? detail::parse_time("until", value, now)
                                                         : now + detail::parse_span("countdown", value);
    if (end < now) warn("until: '" + value + "' has passed");
    return countdown_feed(now, end, text);
}

TextFeed polled_feed(std::function<std::string()> read, const Warn& warn) {
    return {.text = PolledText{std::move(read), warn}};
}

}  // namespace sandglyph::app
