#pragma once

#include "app/base/task.hpp"

#include <chrono>
#include <future>

namespace sandglyph::player {

/// Whether a future's work has ended, and its result is still to be taken.
template <typename Result>
[[nodiscard]] bool is_ready(const std::future<Result>& task) {
    return task.valid() && task.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
}

/// How many threads share a frame unless the user says: one for each core, but few enough that each has work.
[[nodiscard]] int default_threads();

/// The Executor that gives each job a thread of its own.
[[nodiscard]] std::unique_ptr<app::Job> run_on_thread(std::function<void()> work);

}  // namespace sandglyph::player
