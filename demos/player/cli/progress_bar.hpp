#pragma once

#include <chrono>

namespace sandglyph::player {

/// A line on standard error that is written over and over, if that is a terminal, and wiped with the object.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { wipe(); }

    void show(double done);
    void wipe();

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point start_ = Clock::now();
    Clock::time_point due_ = start_;
    bool shown_ = false;
};

}  // namespace sandglyph::player
