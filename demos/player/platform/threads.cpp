#include "platform/threads.hpp"

#include <algorithm>
#include <thread>
#include <utility>

namespace sandglyph::player {

namespace {

class ThreadJob final : public app::Job {
public:
    explicit ThreadJob(std::function<void()> work) : future_{std::async(std::launch::async, std::move(work))} {}

    [[nodiscard]] bool done() const override { return is_ready(future_); }

private:
    std::future<void> future_;  ///< waits for the thread when it is destroyed
};

}  // namespace

int default_threads() {
    return static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1U, 8U));
}

std::unique_ptr<app::Job> run_on_thread(std::function<void()> work) {
    return std::make_unique<ThreadJob>(std::move(work));
}

}  // namespace sandglyph::player
