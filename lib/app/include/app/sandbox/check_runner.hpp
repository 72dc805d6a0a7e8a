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
    /// Returns whether the results have just come in.
    bool poll();

    [[nodiscard]] bool running() const { return task_.valid(); }
    /// There is a report for each check, or none while they run.
    [[nodiscard]] const std::vector<CheckReport>& results() const { return results_; }

private:
    void stop();

    std::atomic<bool> stopping_ = false;
    std::future<std::vector<CheckReport>> task_;
    std::vector<CheckReport> results_;
};

}  // namespace sandglyph::app
