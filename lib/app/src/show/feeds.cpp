#include "app/show/feeds.hpp"

#include "import/text_file.hpp"

#include <sandglyph/error.hpp>

#include <ctime>
#include <utility>
#include <vector>

namespace sandglyph::player {
namespace {

using namespace std::chrono_literals;
using std::chrono::seconds;

std::string formatted(const std::string& format, Time time) {
    const std::time_t whole = std::chrono::system_clock::to_time_t(time);
    std::tm local{};
    ::localtime_r(&whole, &local);
    std::vector<char> text(256 + 32 * format.size());
    return {text.data(), std::strftime(text.data(), text.size(), format.c_str(), &local)};
}

/// With as many digits as `widest` has, so that no digit has to move aside.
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
class WatchedFile {
public:
    WatchedFile(std::filesystem::path file, Warn warn)
        : file_{std::move(file)}, warn_{std::move(warn)}, text_{read()}, seen_{text_} {}

    std::string operator()(Time now) {
        if (now >= read_at_ && now < read_at_ + 100ms) return text_;
        read_at_ = now;
        try {
            const std::string before = std::exchange(seen_, read());
            if (!seen_.empty() || before.empty()) text_ = seen_;
            last_warning_.clear();
        } catch (const Error& error) {
            if (std::exchange(last_warning_, error.what()) != error.what()) warn_(last_warning_);
        }
        return text_;
    }

private:
    [[nodiscard]] std::string read() const {
        // Reading a pipe would wait for its writer.
        if (std::error_code ignored; is_other(file_, ignored))
            throw Error{"'" + file_.string() + "': not a plain file"};
        return load_text(file_);
    }

    std::filesystem::path file_;
    Warn warn_;
    std::string text_;
    std::string seen_;
    std::string last_warning_;
    Time read_at_{};
};

}  // namespace

TextFeed clock_feed(const std::string& format) {
    const Time any{1'000'000'000s};
    if (formatted(format, any) == formatted(format, any + 9999h + 61s)) {
        const std::string heading = format.empty() ? "" : format + "\n";
        return {.text = [heading](Time now) { return heading + formatted("%H:%M", now); }};
    }
    return {.text = std::bind_front(formatted, format),
            .changes_every_second = formatted(format, any) != formatted(format, any + 1s)};
}

TextFeed countdown_feed(Time start, Time end, const std::string& final_text) {
    const auto left_at = [end](Time now) { return std::max(0s, std::chrono::ceil<seconds>(end - now)); };
    const auto text = [=](Time now) {
        return now >= end && !final_text.empty() ? final_text : time_left(left_at(now), left_at(start));
    };
    return {.text = text, .change_time = end, .changes_every_second = true, .end = end};
}

TextFeed file_feed(const std::filesystem::path& file, const Warn& warn) {
    return {.text = WatchedFile{file, warn}};
}

}  // namespace sandglyph::player
