#include "app/sandbox/check_runner.hpp"
#include "platform/futures.hpp"

#include <chrono>

namespace sandglyph::player {

void CheckRunner::start(const Scene& scene) {
    stop();
    results_.clear();
    step_number_ = scene.step_number();
    pending_ = std::async(std::launch::async, [this, scene] {
        // Once stopped, the checks run out at once, and nobody reads what they find.
        const detail::Stepper step = [this](Scene& copy) {
            if (!stopping_) copy.step();
        };
        std::vector<detail::CheckResult> results;
        for (const detail::SceneCheck& check : detail::scene_checks()) results.push_back(check.run(scene, step));
        return results;
    });
}

bool CheckRunner::poll() {
    if (!is_ready(pending_)) return false;
    results_ = pending_.get();
    return true;
}

void CheckRunner::stop() {
    stopping_ = true;
    pending_ = {};  // waits for the thread
    stopping_ = false;
}

}  // namespace sandglyph::player
