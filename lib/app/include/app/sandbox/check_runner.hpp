#pragma once

#include "app/base/task.hpp"

#include <sandglyph/scene.hpp>

#include <atomic>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace sandglyph::app {

struct CheckReport {
    std::string_view name{};
    bool passed = false;
    std::string finding;
};

/// Runs each of the scene checks on copies of a scene, and hands over each report as it is made. Once `stopping` is
/// set, the checks take no more steps, and their reports mean nothing.
void run_checks(const Scene& scene, const std::function<void(CheckReport)>& receive,
                const std::atomic<bool>& stopping = false);

/// Runs the scene checks in the background, since on a large grid they take seconds.
class CheckRunner {
public:
    ~CheckRunner() { stop(); }

    void start(const Scene& scene);
    /// Returns a report for each check if they have just come in, and else none.
    [[nodiscard]] std::vector<CheckReport> poll() { return is_ready(task_) ? task_.get() : std::vector<CheckReport>{}; }

private:
    void stop();

    std::atomic<bool> stopping_ = false;
    std::future<std::vector<CheckReport>> task_;
};

}  // namespace sandglyph::app
