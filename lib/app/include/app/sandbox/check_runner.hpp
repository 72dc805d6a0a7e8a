#pragma once

#include "scene/checks.hpp"

#include <atomic>
#include <future>
#include <vector>

namespace sandglyph::player {

/// Runs the scene checks on a thread, since on a large grid they take seconds.
class CheckRunner {
public:
    CheckRunner() = default;
    CheckRunner(const CheckRunner&) = delete;
    CheckRunner& operator=(const CheckRunner&) = delete;
    ~CheckRunner() { stop(); }

    void start(const Scene& scene);
    /// Returns whether the results have just come in.
    bool poll();

    [[nodiscard]] bool running() const { return pending_.valid(); }
    /// One for each check, or none.
    [[nodiscard]] const std::vector<detail::CheckResult>& results() const { return results_; }
    /// The step at which the scene was checked.
    [[nodiscard]] std::uint64_t step_number() const { return step_number_; }

private:
    void stop();

    std::atomic<bool> stopping_ = false;
    std::future<std::vector<detail::CheckResult>> pending_;
    std::vector<detail::CheckResult> results_;
    std::uint64_t step_number_ = 0;
};

}  // namespace sandglyph::player
