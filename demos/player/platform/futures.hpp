#pragma once

#include <chrono>
#include <future>

namespace sandglyph::player {

/// Whether a task has ended, and its result is still to be taken.
template <typename Result>
[[nodiscard]] bool is_ready(const std::future<Result>& task) {
    return task.valid() && task.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
}

}  // namespace sandglyph::player
