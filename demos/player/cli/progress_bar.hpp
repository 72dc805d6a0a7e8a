#pragma once

#include "app/base/task.hpp"
#include "platform/console.hpp"

#include <algorithm>

namespace sandglyph::player {

/// A line on standard error that is written over and over, if that is a terminal, and wiped with the object.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { wipe(); }

    void show(double done) {
        constexpr std::size_t width = 30;
        const Clock::time_point now = Clock::now();
        if (now < due_ || !on_terminal_) return;
        due_ = now + std::chrono::milliseconds{100};
        std::string bar(static_cast<std::size_t>(done * width), '#');
        bar.resize(width, '-');
        write("[" + bar + "] " + app::progress_caption(done, now - start_));
    }

    void wipe() {
        if (length_shown_ > 0) write("");
    }

private:
    using Clock = std::chrono::steady_clock;

    // Windows' console takes no escape sequence unless it is asked to, so spaces wipe the line.
    void write(const std::string& line) {
        const std::size_t left_over = length_shown_ - std::min(length_shown_, line.size());
        const std::string text = "\r" + line + std::string(left_over, ' ') + std::string(left_over, '\b');
        write_to(Stream::errors, std::as_bytes(std::span{text}));
        length_shown_ = line.size();
    }

    bool on_terminal_ = is_terminal(Stream::errors);
    Clock::time_point start_ = Clock::now();
    Clock::time_point due_ = start_;
    std::size_t length_shown_ = 0;
};

}  // namespace sandglyph::player
