#include "app/sandbox/check_runner.hpp"

#include "scene/checks.hpp"

#include <utility>

namespace sandglyph::app {

void run_checks(const Scene& scene, const std::function<void(CheckReport)>& receive,
                const std::atomic<bool>& stopping) {
    const detail::Stepper step = [&](Scene& copy) {
        if (!stopping) copy.step();
    };
    for (const detail::SceneCheck& check : detail::scene_checks()) {
        detail::CheckResult result = check.run(scene, step);
        receive({check.name, result.passed, std::move(result.finding)});
    }
}

void CheckRunner::start(const Scene& scene) {
    stop();
    task_ = in_background([this, scene] {
        std::vector<CheckReport> reports;
        const auto keep = [&](CheckReport report) { reports.push_back(std::move(report)); };
        run_checks(scene, keep, stopping_);
        return reports;
    });
}

void CheckRunner::stop() {
    stopping_ = true;
    task_ = {};  // This waits for the work to end.
    stopping_ = false;
}

}  // namespace sandglyph::app
