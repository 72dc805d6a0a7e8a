#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <utility>

namespace sandglyph::app {

/// Long work calls this now and then. It may throw to end the work.
using PollCallback = std::function<void()>;

/// Starts work on a thread of its own. Where there are no threads, it is done when its result is taken. Destroying or
/// replacing the future waits for the thread.
template <typename Work>
[[nodiscard]] auto in_background(Work work) {
    return std::async(std::launch::async | std::launch::deferred, std::move(work));
}

/// Whether a future has a result that is still to be taken, and no thread is still working on it.
template <typename Result>
[[nodiscard]] bool is_ready(const std::future<Result>& task) {
    return task.valid() && task.wait_for(std::chrono::seconds{0}) != std::future_status::timeout;
}

}  // namespace sandglyph::app
