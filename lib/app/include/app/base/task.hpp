#pragma once

#include "base/thread_pool.hpp"

#include <chrono>
#include <cmath>
#include <functional>
#include <future>
#include <sandglyph/types.hpp>
#include <string>
#include <utility>

namespace sandglyph::app {

/// Long work calls this now and then. It may throw to end the work.
using PollCallback = std::function<void()>;

/// Starts work on a thread of its own. Where there are no threads, it is done when its result is taken. Destroying or
/// replacing the future waits for the thread.
template <typename Work>
[[nodiscard]] auto in_background(Work work) {
    return std::async(detail::has_threads ? std::launch::async : std::launch::deferred, std::move(work));
}

/// Whether a future has a result that is still to be taken, and no thread is still working on it.
template <typename Result>
[[nodiscard]] bool is_ready(const std::future<Result>& task) {
    return task.valid() && task.wait_for(std::chrono::seconds{0}) != std::future_status::timeout;
}

/// Describes progress, as in "40%, 1 min 5 s left". The time is left out until enough is done to estimate it.
[[nodiscard]] inline std::string progress_caption(double done, Seconds taken) {
    std::string caption = std::to_string(static_cast<int>(100 * done)) + "%";
    if (done >= 1) return caption + ", finishing";
    if (done < 0.01 || taken < Seconds{0.5}) return caption;
    const auto left = std::lround(std::ceil(taken.count() * (1 - done) / done));
    return caption + ", " + (left >= 60 ? std::to_string(left / 60) + " min " : "") + std::to_string(left % 60) +
           " s left";
}

}  // namespace sandglyph::app
